// Lengths of time are shown and typed in the page's language, and sent as the API spells them.

import { field } from "../../shared/controls.js";
import { locale } from "../../shared/words.js";
import { suggest } from "./fields.js";

/** @type {Record<string, string>} */
const UNITS = { s: "second", m: "minute", h: "hour", d: "day", w: "week", mo: "month", y: "year" };

/** @param {string} time It is like `12h`. */
export function durationName(time) {
  const unit = UNITS[time.replace(/^[\d.]+/, "")];
  if (!unit) return time;
  return Number.parseFloat(time).toLocaleString(locale, {
    style: "unit",
    unit,
    unitDisplay: "long",
    useGrouping: false,
  });
}

/** @param {string} typed What is not understood here is left to the server. */
function durationOf(typed) {
  const [, count, word] =
    typed
      .trim()
      .toLowerCase()
      .match(/^(\d+)\s*(\p{L}+)$/u) ?? [];
  const isNamed = (/** @type {string} */ unit) =>
    [1, 2].some((number) =>
      durationName(number + unit)
        .toLowerCase()
        .split(/\s/)
        .includes(word),
    );
  const unit = Object.keys(UNITS).find(isNamed);
  // Alone, "m" could be months.
  return unit ? count + (unit === "m" ? "min" : unit) : typed || null;
}

/**
 * Makes a field for an optional duration, which offers the usual ones.
 * @param {string} label
 * @param {{ name: string, value: string | null, placeholder: string, usual: string[] }} options
 */
export function durationField(label, { name, value, placeholder, usual }) {
  const shown = value ? durationName(value) : "";
  const parts = field(label, { name, value: shown, placeholder });
  suggest(parts.input, usual.map(durationName));
  return { ...parts, read: () => (parts.input.value === shown ? value : durationOf(parts.input.value)) };
}
