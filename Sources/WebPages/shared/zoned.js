import { locale } from "./words.js";

// These functions format days and times in the page's language. A null zone means the reader's own.
/** @import { Instant } from "../types.js" */

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/**
 * @param {string | null} zone
 * @param {Intl.DateTimeFormatOptions} options
 * @returns {Intl.DateTimeFormat}
 */
export function formatIn(zone, options) {
  const key = JSON.stringify([zone, options]);
  try {
    const format =
      formats.get(key) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone: zone ?? undefined });
    formats.set(key, format);
    return format;
  } catch {
    // The zone is newer than the browser.
    return formatIn(null, options);
  }
}

/**
 * Formats a day with its weekday, and with its year unless that is this one.
 * @param {Instant} instant
 * @param {string | null} zone
 */
export function dayIn(instant, zone) {
  const date = new Date(instant);
  const years = formatIn(zone, { year: "numeric" });
  const year = years.format(date) === years.format() ? undefined : "numeric";
  return formatIn(zone, { weekday: "long", day: "numeric", month: "long", year }).format(date);
}

/**
 * Formats a deadline, with its weekday.
 * @param {Instant} instant
 * @param {string | null} zone
 */
export function momentIn(instant, zone) {
  return `${dayIn(instant, zone)}, ${timesIn(instant, null, zone)} ${foreignZoneName(instant, zone)}`.trim();
}

/**
 * A span that passes midnight names its dates.
 * @param {Instant} start
 * @param {Instant | null} end
 * @param {string | null} zone
 */
export function timesIn(start, end, zone) {
  const first = new Date(start);
  const last = new Date(end ?? start);
  const days = formatIn(zone, {});
  /** @type {Intl.DateTimeFormatOptions} */
  const options =
    days.format(first) === days.format(last)
      ? { timeStyle: "short" }
      : { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
  return formatIn(zone, options).formatRange(first, last);
}

/**
 * Returns the zone's name, or nothing if its offset at `instant` is the reader's.
 * @param {Instant} instant
 * @param {string | null} zone
 */
export function foreignZoneName(instant, zone) {
  /** @type {(zone: string | null, style: "longOffset" | "shortGeneric") => string | undefined} */
  const name = (zone, timeZoneName) =>
    formatIn(zone, { timeZoneName })
      .formatToParts(new Date(instant))
      .find((part) => part.type === "timeZoneName")?.value;
  return name(zone, "longOffset") === name(null, "longOffset") ? "" : (name(zone, "shortGeneric") ?? "");
}

/**
 * Returns a day like "2031-03-04".
 * @param {Instant} instant
 * @param {string | null} zone
 */
export function calendarDay(instant, zone) {
  const digits = /** @type {const} */ ({ year: "numeric", month: "2-digit", day: "2-digit" });
  const parts = formatIn(zone, { calendar: "gregory", numberingSystem: "latn", ...digits }).formatToParts(
    new Date(instant),
  );
  const { year, month, day } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return `${year.padStart(4, "0")}-${month}-${day}`;
}

/** @type {(day: string, count: number) => string} */
export const addDays = (day, count) =>
  new Date(Date.parse(day) + count * 86_400_000).toISOString().slice(0, 10);

/** @type {(first: string, last: string) => string} Both are days like "2031-03-04". */
export const daysFrom = (first, last) =>
  formatIn("UTC", { dateStyle: "long" }).formatRange(new Date(first), new Date(last));
