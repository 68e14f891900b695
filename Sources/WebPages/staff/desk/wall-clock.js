// These functions work on local days and times, in the form that inputs hold: "2031-03-04T09:30".
/** @import { Instant } from "../../types.js" */

import { t } from "../../shared/words.js";
import { calendarDay, formatIn } from "../../shared/zoned.js";
import { desk, now, zone } from "./desk.js";

const DAY_MS = 86_400_000;

/** @type {Intl.DateTimeFormatOptions} */
const DIGITS = {
  calendar: "gregory",
  numberingSystem: "latn",
  hourCycle: "h23",
  year: "numeric",
  month: "2-digit",
  day: "2-digit",
  hour: "2-digit",
  minute: "2-digit",
};

/** @type {(time: string) => number} */
export const millisecondsOf = (time) => Date.parse(`${time}Z`);

/** @type {(milliseconds: number) => string} */
export const timeAt = (milliseconds) => new Date(milliseconds).toISOString().slice(0, 16);

/** @param {Instant} instant */
export function wallClock(instant, timeZone = zone) {
  const parts = formatIn(timeZone, DIGITS).formatToParts(new Date(instant));
  const { year, month, day, hour, minute } = Object.fromEntries(
    parts.map(({ type, value }) => [type, value.padStart(2, "0")]),
  );
  return `${year.padStart(4, "0")}-${month}-${day}T${hour}:${minute}`;
}

/** @type {(instant: Instant) => string} */
export const dayOf = (instant) => calendarDay(instant, zone);

export const today = () => dayOf(now());

/**
 * Names today, tomorrow and yesterday, and no other day.
 * @param {string} day
 */
export function nearDayName(day) {
  return (
    [t("staff.frame.yesterday"), t("staff.today.title"), t("staff.frame.tomorrow")][
      (Date.parse(day) - Date.parse(today())) / DAY_MS + 1
    ] ?? ""
  );
}

/**
 * Formats a day with its weekday, and with its year unless that is this one.
 * @param {string} day
 * @param {"long" | "short"} style
 */
export function dayName(day, style) {
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return formatIn("UTC", { weekday: style, day: "numeric", month: style, year }).format(new Date(day));
}

/**
 * Returns the `timeZone` field that a typed time needs if neither the desk nor the resource has a zone.
 * @param {{ timeZone: string | null }} [resource]
 */
export function missingZone(resource) {
  return desk.timeZone || resource?.timeZone ? {} : { timeZone: zone };
}
