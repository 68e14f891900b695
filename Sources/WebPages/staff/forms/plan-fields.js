// The forms of events, guests and to-dos share these fields.

import { button, field } from "../../shared/controls.js";
import { element, line } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { zone } from "../desk/desk.js";
import { durationName } from "./durations.js";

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
 * @param {{ input: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement, read?: () => string | boolean | null }[]} controls
 * @returns {Record<string, string | boolean | null>}
 */
export function valuesOf(controls) {
  return Object.fromEntries(
    controls.map(({ input, read }) => [
      input.name,
      read ? read() : "checked" in input && input.type === "checkbox" ? input.checked : input.value || null,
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
 * @param {string} legend
 * @param {string[]} usual These times are offered beside those that are `chosen`.
 * @param {string[]} chosen
 */
export function reminderChoice(legend, usual, chosen) {
  const titleOf = (/** @type {string} */ time) =>
    Number.parseInt(time, 10) === 0 ? t("staff.field.whenDue") : durationName(time);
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
  const { node, input } = field(t("staff.field.tags"), {
    name: "tags",
    value: tags.join(", "),
    placeholder: t("staff.field.commas"),
  });
  return { node, read: () => listOf(input.value) };
}

/**
 * Says so if a resource's times are typed in another zone than the rest of the page shows.
 * @param {string} timeZone
 */
export function zoneLine(timeZone) {
  return line("detail", timeZone === zone ? "" : t("staff.field.zone", { zone: timeZone }));
}
