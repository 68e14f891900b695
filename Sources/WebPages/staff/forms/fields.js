// Only the staff page has these controls. One whose value is sent has the API's name for that field.

import { button, field, labelled } from "../../shared/controls.js";
import { element } from "../../shared/dom.js";
import { go, linkWith, parameter } from "../address.js";
import { follow } from "../desk/live.js";

/**
 * @param {string} label
 * @param {Partial<HTMLTextAreaElement> & { name: string }} properties
 */
export function textArea(label, properties) {
  return labelled(label, element("textarea", { dir: "auto", rows: 3, ...properties }));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {[value: string, title: string][]} options
 */
export function choice(label, name, options, chosen = "") {
  const nodes = options.map(([value, title]) => new Option(title, value, false, value === chosen));
  return labelled(label, element("select", { name }, ...nodes));
}

/**
 * @param {string} label
 * @param {Partial<HTMLInputElement>} [properties]
 */
export function toggle(label, properties) {
  const input = element("input", { type: "checkbox", role: "switch", ...properties });
  return { node: element("label", { className: "switch" }, input, label), input };
}

/**
 * Puts fields side by side, where there is room.
 * @param {...Node} fields
 */
export function pair(...fields) {
  return element("div", { className: "pair" }, ...fields);
}

/**
 * Makes a switch that keeps its state in the address, where the parameter `name` is "true" or absent.
 * @param {string} label
 * @param {string} name
 */
export function filterSwitch(label, name) {
  const { node, input } = toggle(label, {
    onchange: () => go(linkWith({ [name]: input.checked ? "true" : "" })),
  });
  const draw = () => {
    input.checked = parameter(name) === "true";
  };
  follow(node, ["address"], draw);
  draw();
  return node;
}

/**
 * Makes a search field that keeps its text in the address's parameter `name`.
 * @param {string} label
 * @param {string} name
 */
export function filterSearch(label, name) {
  const input = element("input", {
    type: "search",
    dir: "auto",
    ariaLabel: label,
    placeholder: label,
    autocomplete: "off",
  });
  input.oninput = () => go(linkWith({ [name]: input.value }), { replace: true });
  const draw = () => {
    if (input.value !== parameter(name)) input.value = parameter(name);
  };
  follow(input, ["address"], draw);
  draw();
  return input;
}

/**
 * Makes buttons that choose the value of the address's parameter `name`. The first is the default.
 * @param {string} label
 * @param {string} name
 * @param {[value: string, title: string][]} options
 */
export function filterChips(label, name, options) {
  const chips = options.map(([value, title]) => button(title, () => go(linkWith({ [name]: value }))));
  const node = element("div", { className: "chips", role: "group", ariaLabel: label }, ...chips);
  const draw = () => {
    const chosen = options.findIndex(([value]) => value === parameter(name));
    for (const [index, chip] of chips.entries()) chip.ariaPressed = String(index === Math.max(chosen, 0));
  };
  follow(node, ["address"], draw);
  draw();
  return node;
}

/**
 * Offers values for a field, which still takes any other.
 * @param {HTMLInputElement} input
 * @param {string[]} values
 */
export function suggest(input, values) {
  const id = `${input.id}-suggestions`;
  input.after(element("datalist", { id }, ...values.map((value) => new Option(value))));
  input.setAttribute("list", id);
  input.autocomplete = "off";
}

/**
 * Makes a field for a day that is kept in the address's parameter `name`.
 * @param {string} label
 * @param {string} name
 * @param {() => string} usual It gives the day that holds while the address names none.
 */
export function filterDay(label, name, usual) {
  const { node, input } = field(label, { name, type: "date", max: "9999-12-31" });
  const draw = () => {
    if (document.activeElement !== input) input.value = parameter(name) || usual();
  };
  input.onchange = () => {
    // While a year is being typed, the value starts with a zero.
    if (!input.value.startsWith("0")) go(linkWith({ [name]: input.value }), { replace: true });
  };
  input.onblur = draw;
  node.classList.add("inline");
  follow(node, ["address"], draw);
  draw();
  return node;
}
