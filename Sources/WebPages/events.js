/** @import { DeskEvent } from "./types.js" */
import { actionButton } from "./actions.js";
import { go, linkWith, parameter } from "./address.js";
import { button, field } from "./controls.js";
import { can, zone } from "./desk.js";
import { element } from "./dom.js";
import { dayHeading, eventRow } from "./event-row.js";
import { filterSwitch } from "./fields.js";
import { bookSeats } from "./guest-form.js";
import { liveList } from "./list.js";
import { follow } from "./live.js";
import { screenHeader, section } from "./parts.js";
import { codeOf } from "./problem.js";
import { request, withQuery } from "./request.js";
import { tagFilter } from "./tag-filter.js";
import { today } from "./wall-clock.js";

const from = () => parameter("from") || "today";
const filters = () => ({ tag: parameter("tag"), timeZone: zone });

function fromField() {
  const { node, input } = field("From", { name: "from", type: "date", max: "9999-12-31" });
  const draw = () => {
    if (document.activeElement !== input) input.value = parameter("from") || today();
  };
  input.onchange = () => {
    // A year that is half typed reads as one of the first thousand.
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
