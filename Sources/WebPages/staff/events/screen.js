/** @import { DeskEvent } from "../../types.js" */

import { button, field } from "../../shared/controls.js";
import { element } from "../../shared/dom.js";
import { codeOf } from "../../shared/problem.js";
import { request, withQuery } from "../../shared/request.js";
import { go, linkWith, parameter } from "../address.js";
import { can, zone } from "../desk/desk.js";
import { follow } from "../desk/live.js";
import { today } from "../desk/wall-clock.js";
import { bookSeats } from "../door/adding.js";
import { actionButton } from "../forms/actions.js";
import { filterSwitch } from "../forms/fields.js";
import { liveList } from "../lists/list.js";
import { screenHeader, section } from "../lists/parts.js";
import { tagFilter } from "../lists/tag-filter.js";
import { dayHeading, eventRow } from "./row.js";

const from = () => parameter("from") || "today";
const filters = () => ({ tag: parameter("tag"), timeZone: zone });

function fromField() {
  const { node, input } = field("From", { name: "from", type: "date", max: "9999-12-31" });
  const draw = () => {
    if (document.activeElement !== input) input.value = parameter("from") || today();
  };
  input.onchange = () => {
    // While a year is being typed, the value starts with a zero.
    if (!input.value.startsWith("0")) go(linkWith({ from: input.value }), { replace: true });
  };
  input.onblur = draw;
  node.classList.add("inline");
  follow(node, ["address"], draw);
  draw();
  return node;
}

async function bookNextAvailable() {
  try {
    /** @type {{ body: DeskEvent }} */
    const { body } = await request("GET", withQuery("events/next-available", { ...filters(), from: from() }));
    // The button must not look busy for as long as the form is open.
    bookSeats(body);
  } catch (error) {
    throw codeOf(error) === "no_available_event" ? new Error("No event is available.") : error;
  }
}

export function eventsScreen() {
  const tags = tagFilter();
  const list = liveList({
    label: "Events",
    path: () => withQuery("events", { ...filters(), endsAfter: from(), selectable: parameter("available") }),
    topics: ["event"],
    emptyText: () =>
      parameter("tag") || parameter("available") ? "No events match." : "No events are planned.",
    row: eventRow,
    groupOf: (event) => dayHeading(event, parameter("from") || today()),
    onDraw: tags.learn,
  });
  const timetable = section("Timetable", list);
  timetable.firstElementChild?.classList.add("unseen");
  return [
    screenHeader(
      "Events",
      can("participants:write") ? actionButton("Book next available", "", bookNextAvailable, "") : "",
      can("events:write") ? button("New event", () => go(linkWith({ event: "new" })), "primary") : "",
    ),
    element(
      "div",
      { className: "toolbar" },
      element("div", { className: "switches" }, fromField(), filterSwitch("Available only", "available")),
      tags.node,
    ),
    timetable,
  ];
}
