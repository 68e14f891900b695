/** @import { Instant } from "./types.js" */

/** @type {Intl.DateTimeFormatOptions} */
const day = { dateStyle: "medium" };
const formats = {
  // An all-day date is stored as its start in UTC, so only UTC shows the same day everywhere.
  day: new Intl.DateTimeFormat(undefined, { ...day, timeZone: "UTC" }),
  minute: new Intl.DateTimeFormat(undefined, { ...day, timeStyle: "short" }),
  second: new Intl.DateTimeFormat(undefined, { ...day, timeStyle: "medium" }),
};

/**
 * @param {Instant} instant
 * @param {keyof typeof formats} [precision]
 */
export function formatted(instant, precision = "minute") {
  return formats[precision].format(new Date(instant));
}

/**
 * @param {Instant} start
 * @param {Instant | null} end
 */
export function formattedSpan(start, end) {
  return end ? formats.minute.formatRange(new Date(start), new Date(end)) : formatted(start);
}

/**
 * The local day and time of a date, as the values of a date and a time input.
 * @param {Date} date
 * @returns {[day: string, time: string]}
 */
export function localParts(date) {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString();
  return [shifted.slice(0, 10), shifted.slice(11, 16)];
}

/**
 * The instant of a local time such as "2031-03-04T09:30", or null for an empty input.
 * @param {string} localTime
 */
export function instantOf(localTime) {
  return localTime ? new Date(localTime).toISOString() : null;
}
