import { element } from "./dom.js";
import { language, pageData, t } from "./words.js";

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
  return { node, input, label, complain };
}

/**
 * @param {string} label
 * @param {Partial<HTMLInputElement> & { name: string }} properties
 */
export function field(label, properties) {
  return labelled(label, element("input", { dir: "auto", ...properties }));
}

/** Makes a field for a number of seats, between buttons that step it. */
export function seatStepper() {
  const parts = field(t("shared.seats"), {
    name: "seats",
    type: "number",
    min: "1",
    value: "1",
    required: true,
  });
  /** @type {(sign: string, name: string, step: number) => HTMLElement} */
  const stepButton = (sign, name, step) => {
    const node = button(sign, () => {
      parts.input.stepUp(step);
      parts.input.dispatchEvent(new Event("input", { bubbles: true }));
    });
    node.ariaLabel = name;
    return node;
  };
  parts.node.classList.add("stepper");
  parts.input.before(stepButton("−", t("shared.fewerSeats"), -1));
  parts.input.after(stepButton("+", t("shared.moreSeats"), 1));
  return parts;
}

/** Makes the menu that loads the page in another language. */
export function languageMenu() {
  const options = pageData.pageLanguages.map((code) =>
    element("option", { value: code, lang: code, selected: code === language }, pageData.languages[code]),
  );
  const menu = element("select", { className: "language", ariaLabel: t("shared.language") }, ...options);
  menu.onchange = () => {
    const address = new URL(location.href);
    address.searchParams.set("lang", menu.value);
    location.replace(address);
  };
  return menu;
}
