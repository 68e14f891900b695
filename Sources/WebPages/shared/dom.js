// Strings reach the document only as text nodes and attribute values, never as markup.

/**
 * Returns the first match of `selector`, and throws unless it is a `type`.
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
 * Makes a line that takes no room while it is empty. `dir` keeps right-to-left text in its place.
 * @param {string} className
 */
export function line(className, text = "") {
  return element("p", { className, dir: "auto" }, text);
}

/**
 * Tells a screen reader about a result that others can see.
 * @param {string} text
 */
export function announce(text) {
  byId("announcement").replaceChildren(text);
}

/** @param {...(string | false | 0 | null)} parts */
export function joined(...parts) {
  return parts.filter(Boolean).join(" · ");
}
