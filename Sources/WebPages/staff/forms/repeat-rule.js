// Converts between the repeat picker's choices and RFC 5545 rules. The server alone works out the dates.

import { t } from "../../shared/words.js";
import { formatIn } from "../../shared/zoned.js";

/**
 * @typedef {object} Pattern
 * @property {string} kind It is a key of `KINDS`.
 * @property {string} interval
 * @property {string[]} weekdays If it is empty, the first day's weekday is used.
 * @property {string} until It is a day, or empty.
 * @property {string} count It is a number, or empty.
 */

/** Their short names, by the rule's. 1 January 2024 was a Monday. */
export const WEEKDAYS = Object.fromEntries(
  ["MO", "TU", "WE", "TH", "FR", "SA", "SU"].map((code, index) => [
    code,
    formatIn("UTC", { weekday: "short" }).format(Date.UTC(2024, 0, index + 1)),
  ]),
);

/** @type {Record<string, { label: string, unit?: string, frequency?: string }>} */
export const KINDS = {
  never: { label: t("staff.repeat.never") },
  daily: { label: t("staff.repeat.daily"), unit: t("staff.repeat.days"), frequency: "DAILY" },
  weekly: { label: t("staff.repeat.weekly"), unit: t("staff.repeat.weeks"), frequency: "WEEKLY" },
  monthly: { label: t("staff.repeat.monthly"), unit: t("staff.repeat.months"), frequency: "MONTHLY" },
  monthlyByWeekday: {
    label: t("staff.repeat.monthlyByWeekday"),
    unit: t("staff.repeat.months"),
    frequency: "MONTHLY",
  },
  yearly: { label: t("staff.repeat.yearly"), unit: t("staff.repeat.years"), frequency: "YEARLY" },
  custom: { label: t("staff.repeat.custom") },
};

/**
 * Returns the parts that say which days of a week, a month or a year are meant.
 * @param {Pattern} pattern
 * @param {Date} first
 */
function dayParts({ kind, weekdays }, first) {
  const date = first.getUTCDate();
  if (kind === "weekly" && weekdays.length > 0) return `BYDAY=${weekdays}`;
  if (kind === "monthlyByWeekday" && date) {
    const weekday = Object.keys(WEEKDAYS).at(first.getUTCDay() - 1);
    return `BYDAY=${date > 28 ? -1 : Math.ceil(date / 7)}${weekday}`;
  }
  // A shorter month takes its last day.
  if (kind === "monthly" && date > 28)
    return `BYMONTHDAY=${[28, 29, 30, 31].slice(0, date - 27)};BYSETPOS=-1`;
  if (kind === "yearly" && date === 29 && first.getUTCMonth() === 1)
    return "BYMONTH=2;BYMONTHDAY=28,29;BYSETPOS=-1";
  return "";
}

/**
 * Returns the rule for the choices, or nothing for the kinds `never` and `custom`.
 * @param {Pattern} pattern
 * @param {string} firstDay
 */
export function ruleOf(pattern, firstDay) {
  const { kind, interval, until, count } = pattern;
  if (!KINDS[kind].frequency) return "";
  const parts = [
    `FREQ=${KINDS[kind].frequency}`,
    interval && interval !== "1" && `INTERVAL=${interval}`,
    dayParts(pattern, new Date(firstDay)),
    until && `UNTIL=${until.replaceAll("-", "")}`,
    count && `COUNT=${count}`,
  ];
  const rule = parts.filter(Boolean).join(";");
  // The short name means the same, and the picker can read it back from a date in a shorter month.
  return /^FREQ=MONTHLY;BYMONTHDAY=[\d,]+;BYSETPOS=-1$/.test(rule) ? "monthly" : rule;
}

/**
 * Returns the choices that make `rule`. The kind is `custom` if no choices do.
 * @param {string} rule
 * @param {string} firstDay
 * @returns {Pattern}
 */
export function patternOf(rule, firstDay) {
  const plain = { kind: "never", interval: "1", weekdays: [], until: "", count: "" };
  if (!rule) return plain;
  if (rule === "weekdays") return { ...plain, kind: "weekly", weekdays: Object.keys(WEEKDAYS).slice(0, 5) };
  if (KINDS[rule]?.frequency) return { ...plain, kind: rule };

  const parts = rule.replace("RRULE:", "").split(";").sort();
  const { INTERVAL, BYDAY, UNTIL, COUNT } = Object.fromEntries(parts.map((part) => part.split("=")));
  const candidates = Object.keys(KINDS).map((kind) => ({
    kind,
    interval: INTERVAL ?? "1",
    weekdays: Object.keys(WEEKDAYS).filter((weekday) => BYDAY?.split(",").includes(weekday)),
    until: UNTIL?.replace(/^(\d{4})(\d\d)(\d\d).*/, "$1-$2-$3") ?? "",
    count: COUNT ?? "",
  }));
  // What repeats from 29 February falls on the 28th in other years.
  const origins = [firstDay, firstDay.replace(/^\d+-02-28$/, "2000-02-29")];
  const match = candidates.find((pattern) =>
    origins.some((origin) => ruleOf(pattern, origin).split(";").sort().join() === parts.join()),
  );
  return match ?? { ...plain, kind: "custom" };
}
