// The forms of events, guests and to-dos share these fields.
import { button, field } from "../../shared/controls.js";
import { element, line } from "../../shared/dom.js";
import { zone } from "../desk/desk.js";

/** @type {Record<string, string>} */
const UNITS = { s: "second", m: "minute", h: "hour", d: "day" };

/**
 * Returns the fields that differ. Only these are sent, so what someone else has changed meanwhile survives.
 * @param {Record<string, unknown>} original
 * @param {Record<string, unknown>} fields
 */
export function edits(original, fields) {
  const isEdited = (/** @type {string} */ name) =>
    JSON.stringify(fields[name]) !== JSON.stringify(original[name]);
  return Object.fromEntries(Object.entries(fields).filter(([name]) => isEdited(name)));
}

/**
 * Returns what is typed into each control, or whether it is on, by the control's name.
 * @param {{ input: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement }[]} controls
 * @returns {Record<string, string | boolean | null>}
 */
export function valuesOf(controls) {
  return Object.fromEntries(
    controls.map(({ input }) => [
      input.name,
      "checked" in input && input.type === "checkbox" ? input.checked : input.value || null,
    ]),
  );
}

/**
 * Makes buttons of which any number can be pressed. A press counts as `input`.
 * @param {string} legend
 * @param {[value: string, title: string][]} options
 * @param {string[]} chosen
 */
export function multipleChoice(legend, options, chosen) {
  const chips = options.map(([value, title]) => {
    const chip = button(title, () => {
      chip.ariaPressed = String(chip.ariaPressed !== "true");
      chip.dispatchEvent(new Event("input", { bubbles: true }));
    });
    return Object.assign(chip, { value, ariaPressed: String(chosen.includes(value)) });
  });
  return {
    node: element(
      "fieldset",
      {},
      element("legend", {}, legend),
      element("div", { className: "chips" }, ...chips),
    ),
    read: () => chips.filter((chip) => chip.ariaPressed === "true").map((chip) => chip.value),
  };
}

/**
 * Spells out a duration like `12h`, in words that the API reads too.
 * @param {string} time
 */
function durationName(time) {
  const options = { unit: UNITS[time.slice(-1)], useGrouping: false };
  return Number.parseInt(time, 10).toLocaleString("en", { ...options, style: "unit", unitDisplay: "long" });
}

/**
 * Makes a field for an optional duration, which offers the usual ones.
 * @param {string} label
 * @param {{ name: string, value: string | null, placeholder: string, usual: string[] }} options
 */
export function durationField(label, { name, value, placeholder, usual }) {
  const parts = field(label, {
    name,
    value: value ? durationName(value) : "",
    placeholder,
    autocomplete: "off",
  });
  const id = `${parts.input.id}-usual`;
  parts.node.append(element("datalist", { id }, ...usual.map((time) => new Option(durationName(time)))));
  parts.input.setAttribute("list", id);
  return parts;
}

/**
 * @param {string} legend
 * @param {string[]} usual These times are offered beside those that are `chosen`.
 * @param {string[]} chosen
 */
export function reminderChoice(legend, usual, chosen) {
  const titleOf = (/** @type {string} */ time) =>
    Number.parseInt(time, 10) === 0 ? "When due" : durationName(time);
  return multipleChoice(
    legend,
    [...new Set([...usual, ...chosen])].map((time) => [time, titleOf(time)]),
    chosen,
  );
}

/** @param {string} text It has commas between its items. */
export function listOf(text) {
  return text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

/** @param {string[]} tags */
export function tagsField(tags) {
  const { node, input } = field("Tags", {
    name: "tags",
    value: tags.join(", "),
    placeholder: "Separate with commas",
  });
  return { node, read: () => listOf(input.value) };
}

/**
 * Says so if a resource's times are typed in another zone than the rest of the page shows.
 * @param {string} timeZone
 */
export function zoneLine(timeZone) {
  return line("detail", timeZone === zone ? "" : `These times are in ${timeZone}.`);
}
