/** @import { DeskEvent, Filters } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { element } from "../../shared/dom.js";
import { request, withQuery } from "../../shared/request.js";
import { weekBar } from "../../shared/week-bar.js";
import { t } from "../../shared/words.js";
import { addDays } from "../../shared/zoned.js";
import { go, linkTo, linkWith, parameter } from "../address.js";
import { can, zone } from "../desk/desk.js";
import { follow } from "../desk/live.js";
import { dayName, dayOf, today } from "../desk/wall-clock.js";
import { bookSeats } from "../door/adding.js";
import { actionButton } from "../forms/actions.js";
import { choice, filterChips, filterDay, filterSwitch } from "../forms/fields.js";
import { liveList } from "../lists/list.js";
import { screenHeader, section } from "../lists/parts.js";
import { tagFilter } from "../lists/tag-filter.js";
import { dayHeading, eventCard, eventRow } from "./row.js";

const from = () => parameter("from") || "today";
const filters = () => ({ tag: parameter("tag"), host: parameter("host"), timeZone: zone });

async function bookNextAvailable() {
  /** @type {{ body: DeskEvent }} */
  const { body } = await request("GET", withQuery("events/next-available", { ...filters(), from: from() }));
  // The button must not look busy for as long as the form is open.
  bookSeats(body);
}

function hostFilter() {
  const { node, input } = choice(t("staff.field.host"), "host", []);
  node.classList.add("inline");
  input.onchange = () => go(linkWith({ host: input.value }));
  /** @type {string[]} */
  let hosts = [];

  function draw() {
    const names = [...new Set(["", ...hosts, parameter("host")])];
    input.replaceChildren(
      ...names.map(
        (name) => new Option(name || t("staff.events.anyone"), name, false, name === parameter("host")),
      ),
    );
    node.hidden = names.length < 2;
  }
  /** @type {Promise<{ body: Filters }>} */
  const inUse = request("GET", "events/filters");
  // The list says so if the server cannot be reached.
  inUse.then(
    ({ body }) => {
      hosts = body.hosts;
      draw();
    },
    () => {},
  );
  follow(node, ["address"], draw);
  draw();
  return node;
}

/** @param {(events: DeskEvent[]) => void} onDraw */
function list(onDraw) {
  return liveList({
    label: t("staff.events.title"),
    path: () => withQuery("events", { ...filters(), endsAfter: from(), selectable: parameter("available") }),
    topics: ["event"],
    emptyText: () =>
      ["tag", "host", "available"].some(parameter) ? t("staff.events.noMatch") : t("staff.events.none"),
    row: eventRow,
    groupOf: (event) => dayHeading(event, parameter("from") || today()),
    onDraw,
  });
}

/** @param {(events: DeskEvent[]) => void} onDraw */
function week(onDraw) {
  function monday() {
    const day = Date.parse(parameter("from")) ? parameter("from") : today();
    return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
  }
  const bar = weekBar((day) => go(linkWith({ from: day }), { replace: true }));
  follow(bar.node, ["address"], () => bar.draw(monday()));
  bar.draw(monday());
  const days = liveList({
    label: t("staff.events.title"),
    path: () =>
      withQuery("events", {
        ...filters(),
        from: monday(),
        before: addDays(monday(), 7),
        selectable: parameter("available"),
      }),
    topics: ["event"],
    emptyText: "",
    row: eventCard,
    groups: () => Array.from({ length: 7 }, (_, index) => dayName(addDays(monday(), index), "short")),
    groupOf: (event) => dayName(dayOf(event.startDate), "short"),
    pageSize: 1000,
    onDraw,
  });
  return element("div", { className: "stack week" }, bar.node, days);
}

export function eventsScreen() {
  const tags = tagFilter();
  const timetable = section(
    t("staff.events.timetable"),
    (parameter("view") === "week" ? week : list)(tags.learn),
  );
  timetable.firstElementChild?.classList.add("unseen");
  const views = filterChips(t("staff.events.view"), "view", [
    ["", t("staff.events.list")],
    ["week", t("staff.events.week")],
  ]);
  const links = element(
    "div",
    { className: "actions links" },
    element("a", { href: linkTo("closures") }, t("staff.closures.title")),
    element("a", { href: linkTo("figures") }, t("staff.figures.title")),
    can("events:write")
      ? element("a", { href: linkTo("import", { kind: "events" }) }, t("staff.import.title"))
      : "",
  );
  return [
    screenHeader(
      t("staff.events.title"),
      can("participants:write") ? actionButton(t("staff.events.bookNext"), "", bookNextAvailable, "") : "",
      can("events:write")
        ? button(t("staff.events.new"), () => go(linkWith({ event: "new" })), "primary")
        : "",
    ),
    element("div", { className: "toolbar" }, views, links),
    element(
      "div",
      { className: "toolbar" },
      element(
        "div",
        { className: "switches" },
        filterDay(t("staff.field.from"), "from", today),
        hostFilter(),
        filterSwitch(t("staff.events.availableOnly"), "available"),
      ),
      tags.node,
    ),
    timetable,
  ];
}
