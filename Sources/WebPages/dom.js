// Strings reach the document only as text nodes and attribute values, never as markup.
import { messageOf } from "./problem.js";

/**
 * The first match of `selector`, which index.html is known to have, and to have as a `type`.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [scope]
 */
export function select(selector, type, scope = document) {
  const node = scope.querySelector(selector);
  if (node instanceof type) return node;
  throw new TypeError(`The page has no ${type.name} at ${selector}.`);
}

/** @param {string} id */
export function byId(id) {
  return select(`#${id}`, HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 */
export function element(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, properties);
  node.append(...children);
  return node;
}

/**
 * A line that takes no room while it is empty. `dir` keeps right-to-left text in its place.
 * @param {string} className
 */
export function line(className, text = "") {
  return element("p", { className, dir: "auto" }, text);
}

export function errorLine() {
  return element("p", { className: "error", role: "alert" });
}

/**
 * Tells a screen reader about a result that others can see.
 * @param {string} text
 */
export function announce(text) {
  byId("announcement").replaceChildren(text);
}

/**
 * Wraps an action so that it runs once at a time and shows its failure in `errors`.
 * @param {HTMLElement} errors
 * @param {() => unknown} action
 */
export function guarded(errors, action) {
  let isRunning = false;
  return async () => {
    if (isRunning) return;
    isRunning = true;
    errors.textContent = "";
    try {
      await action();
    } catch (error) {
      errors.textContent = messageOf(error);
    } finally {
      isRunning = false;
    }
  };
}

/**
 * @param {string} title
 * @param {HTMLElement} errors
 * @param {() => unknown} action
 */
export function rowButton(title, errors, action) {
  return element("button", { type: "button", className: "quiet", onclick: guarded(errors, action) }, title);
}

/**
 * @param {HTMLElement} errors
 * @param {() => unknown} action
 */
export function deleteButton(errors, action) {
  const button = rowButton("Delete", errors, action);
  button.classList.add("destructive");
  return button;
}

/**
 * Every row has the same buttons, so their spoken names say which row they act on.
 * @param {string} subject
 * @param {...HTMLButtonElement} buttons
 */
export function nameButtons(subject, ...buttons) {
  for (const button of buttons) button.ariaLabel = `${button.textContent} ${subject}`;
}

/** @param {string} text */
export function excerpt(text) {
  const characters = [...text];
  return characters.length > 60 ? `${characters.slice(0, 60).join("")}…` : text;
}

/** @param {...(string | false | 0 | null)} parts */
export function joined(...parts) {
  return parts.filter(Boolean).join(" · ");
}
