// Strings reach the document only as text nodes and attribute values, never as markup.

export function byId(id) {
  return document.getElementById(id);
}

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** A line that takes no room while it is empty. `dir` keeps right-to-left text in its place. */
export function line(className, text = "") {
  return element("p", { className, dir: "auto" }, text);
}

export function errorLine() {
  return element("p", { className: "error", role: "alert" });
}

/** Tells a screen reader about a result that others can see. */
export function announce(text) {
  byId("announcement").replaceChildren(text);
}

/** Wraps an action so that it runs once at a time and shows its failure in `errors`. */
export function guarded(errors, action) {
  let isRunning = false;
  return async () => {
    if (isRunning) return;
    isRunning = true;
    errors.textContent = "";
    try {
      await action();
    } catch (error) {
      errors.textContent = error.message;
    } finally {
      isRunning = false;
    }
  };
}

export function rowButton(title, errors, action) {
  return element("button", { type: "button", className: "quiet", onclick: guarded(errors, action) }, title);
}

export function deleteButton(errors, action) {
  const button = rowButton("Delete", errors, action);
  button.classList.add("destructive");
  return button;
}

/** Every row has the same buttons, so their spoken names say which row they act on. */
export function nameButtons(subject, ...buttons) {
  for (const button of buttons) button.ariaLabel = `${button.textContent} ${subject}`;
}

export function excerpt(text) {
  const characters = [...text];
  return characters.length > 60 ? `${characters.slice(0, 60).join("")}…` : text;
}

export function joined(...parts) {
  return parts.filter(Boolean).join(" · ");
}
