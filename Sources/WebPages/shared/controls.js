import { element } from "./dom.js";

/**
 * @param {string} title
 * @param {() => unknown} onclick
 */
export function button(title, onclick, className = "") {
  return element("button", { type: "button", className, onclick }, title);
}

let fieldCount = 0;

/**
 * Puts a label above a control, and a line for its error below.
 * @template {HTMLElement} Control
 * @param {string} label
 * @param {Control} input
 */
export function labelled(label, input) {
  input.id = `field-${++fieldCount}`;
  const error = element("p", { id: `${input.id}-error`, className: "error" });
  const node = element(
    "div",
    { className: "field" },
    element("label", { htmlFor: input.id }, label),
    input,
    error,
  );
  input.setAttribute("aria-describedby", error.id);
  /** @param {string} message An empty message clears the error. */
  const complain = (message) => {
    error.textContent = message;
    input.ariaInvalid = message ? "true" : null;
  };
  input.addEventListener("input", () => complain(""));
  return { node, input, complain };
}

/**
 * @param {string} label
 * @param {Partial<HTMLInputElement> & { name: string }} properties
 */
export function field(label, properties) {
  return labelled(label, element("input", { dir: "auto", ...properties }));
}

/**
 * Makes a field for a number from 1 up, between buttons that step it.
 * @param {string} label
 * @param {string} name
 */
export function stepper(label, name) {
  const parts = field(label, { name, type: "number", min: "1", value: "1", required: true });
  /** @type {(sign: string, word: string, step: number) => HTMLElement} */
  const stepButton = (sign, word, step) => {
    const node = button(sign, () => {
      parts.input.stepUp(step);
      parts.input.dispatchEvent(new Event("input", { bubbles: true }));
    });
    node.ariaLabel = `${word} ${label.toLowerCase()}`;
    return node;
  };
  parts.node.classList.add("stepper");
  parts.input.before(stepButton("−", "Fewer", -1));
  parts.input.after(stepButton("+", "More", 1));
  return parts;
}
