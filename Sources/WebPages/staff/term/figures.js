// Shows how full the classes were and who came, at `#figures`.

import { element, joined, line } from "../../shared/dom.js";
import { messageOf } from "../../shared/problem.js";
import { request, withQuery } from "../../shared/request.js";
/** @import { Attendance } from "../../types.js" */
import { locale, t } from "../../shared/words.js";
import { addDays, formatIn } from "../../shared/zoned.js";
import { parameter } from "../address.js";
import { zone } from "../desk/desk.js";
import { coalesced, follow } from "../desk/live.js";
import { today } from "../desk/wall-clock.js";
import { actionButton, downloadSheet } from "../forms/actions.js";
import { filterChips, filterDay } from "../forms/fields.js";
import { screenHeader, table } from "../lists/parts.js";

const COUNTS = /** @type {const} */ ([
  "eventCount",
  "capacity",
  "bookedCount",
  "checkedInCount",
  "waitingCount",
  "lateCount",
  "noShowCount",
]);

const yearAgo = () => `${addDays(today(), -335).slice(0, 7)}-01`;

const query = () => ({
  by: parameter("by") || "title",
  from: parameter("from") || yearAgo(),
  before: addDays(parameter("through") || today(), 1),
  timeZone: zone,
});

/** @param {number} share */
const percent = (share) => share.toLocaleString(locale, { style: "percent" });

/** @param {Attendance} group */
function nameOf({ key }) {
  if (key === null)
    return parameter("by") === "host" ? t("staff.figures.noHost") : t("staff.events.untitled");
  return parameter("by") === "month"
    ? formatIn("UTC", { month: "long", year: "numeric" }).format(new Date(key))
    : key;
}

/**
 * Each bar is a group's seats: those checked in, and the other booked ones. The table below says the same in words.
 * @param {Attendance[]} groups
 */
function chart(groups) {
  const bars = groups.flatMap((group) => {
    const { capacity, checkedInCount, fillRate, lateCount, noShowCount } = group;
    const bar = element("span", { className: "bar" });
    bar.style.setProperty("--present", `${capacity && (100 * checkedInCount) / capacity}%`);
    bar.style.setProperty("--booked", `${100 * fillRate}%`);
    const lost = joined(
      lateCount && t("staff.guests.lateCount", { number: lateCount }),
      noShowCount && t("staff.guests.noShows", { count: noShowCount }),
    );
    return [
      element("span", { dir: "auto" }, nameOf(group)),
      bar,
      element("b", {}, percent(fillRate)),
      element("span", { className: "detail" }, lost),
    ];
  });
  const legend = element(
    "p",
    { className: "legend detail" },
    element("span", {}, t("staff.guests.checkedIn")),
    element("span", {}, t("staff.door.booked")),
  );
  return element(
    "div",
    { className: "card chart", role: "img", ariaLabel: t("staff.figures.fillRate") },
    ...bars,
    legend,
  );
}

/** @param {Attendance[]} groups */
function report(groups) {
  if (groups.length === 0) return [line("detail date", t("staff.figures.none"))];
  const headers = [
    t("staff.figures.group"),
    t("staff.figures.fillRate"),
    ...COUNTS.map((name) => t(`staff.figures.${name}`)),
  ];
  const rows = groups.map((group) => [
    nameOf(group),
    percent(group.fillRate),
    ...COUNTS.map((name) => group[name].toLocaleString(locale)),
  ]);
  return [chart(groups), table(t("staff.figures.title"), headers, rows)];
}

export function figuresScreen() {
  const place = element("div", { className: "stack figures" });
  let drawn = "";
  const draw = coalesced(async () => {
    try {
      /** @type {{ body: Attendance[] }} */
      const { body } = await request("GET", withQuery("reports/attendance", query()));
      if (JSON.stringify(body) !== drawn) place.replaceChildren(...report(body));
      drawn = JSON.stringify(body);
    } catch (error) {
      drawn = "";
      place.replaceChildren(line("error", messageOf(error)));
    }
  });
  follow(place, ["address"], draw);
  draw();
  const groupings = filterChips(t("staff.figures.groupBy"), "by", [
    ["", t("staff.figures.byTitle")],
    ["host", t("staff.figures.byHost")],
    ["month", t("staff.figures.byMonth")],
  ]);
  const days = element(
    "div",
    { className: "switches" },
    filterDay(t("staff.field.from"), "from", yearAgo),
    filterDay(t("staff.field.until"), "through", today),
  );
  return [
    screenHeader(
      t("staff.figures.title"),
      actionButton(t("staff.csv"), "", () => downloadSheet("reports/attendance", "figures", query()), ""),
    ),
    element("div", { className: "toolbar" }, groupings, days),
    place,
  ];
}
