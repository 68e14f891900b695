// Shows one event and its door list, at `#door?id=ID`.
/** @import { DeskEvent } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { element, joined, line, select } from "../../shared/dom.js";
import { isNotFound } from "../../shared/problem.js";
import { request } from "../../shared/request.js";
import { go, linkWith, parameter } from "../address.js";
import { can, now } from "../desk/desk.js";
import { coalesced, follow } from "../desk/live.js";
import { dayOf } from "../desk/wall-clock.js";
import { dayHeading, eventBadges, timesOf, titleOf } from "../events/row.js";
import { actionButton, download } from "../forms/actions.js";
import { row, screenHeader } from "../lists/parts.js";
import { addWalkIn, bookSeats } from "./adding.js";
import { writeToClass } from "./class-message.js";
import { guestLists } from "./guests.js";
import { printDoorList } from "./print.js";

/** @param {DeskEvent} event */
function facts(event) {
  const lines = [
    line("title", dayHeading(event)),
    line("", timesOf(event)),
    line("detail", joined(event.locationName, event.address)),
    line("detail text", event.description ?? ""),
    line("error", event.cancelReason ?? ""),
  ];
  return row(lines, eventBadges(event));
}

export async function doorScreen() {
  if (!parameter("id")) throw new Error("The address names no event.");
  const path = `events/${encodeURIComponent(parameter("id"))}`;
  /** @type {() => Promise<{ body: DeskEvent }>} */
  const read = () => request("GET", path);
  let { body: event } = await read();

  const edit = button("Edit", () => go(linkWith({ event: event.id })));
  const book = button("Book seats", () => bookSeats(event));
  const walkIn = button("Add a walk-in", () => addWalkIn(event), "primary");
  const write = button("Write to this class", () => writeToClass(event));
  const header = screenHeader("", edit, write, book, walkIn);
  const card = element("div", { className: "card" });
  const guests = can("participants:read") || can("checkin:write") ? guestLists(() => event) : null;

  function draw() {
    select("h1", HTMLElement, header).textContent = titleOf(event);
    card.replaceChildren(facts(event));
    edit.hidden = !can("events:write");
    write.hidden = !can("participants:write") || !can("messages:write");
    walkIn.hidden = !can("participants:write") || event.isCancelled;
    book.hidden = walkIn.hidden || !event.isBookable || event.startDate <= now();
    if (guests) guests.waiting.hidden = event.waitingCount === 0;
  }

  async function refresh() {
    try {
      event = (await read()).body;
      draw();
    } catch (error) {
      // Any other failure shows in the lists.
      if (!isNotFound(error)) return;
      card.replaceChildren(line("error", "This event has been deleted."));
      edit.hidden = write.hidden = book.hidden = walkIn.hidden = true;
    }
  }

  follow(card, ["event"], coalesced(refresh));
  draw();
  if (!guests) return [header, card];
  const saveList = () =>
    download(`${path}/participants?format=csv`, `${dayOf(event.startDate)} ${titleOf(event)}.csv`);
  const tools = element(
    "div",
    { className: "door-tools" },
    guests.search,
    actionButton("Print", "", () => printDoorList(event), ""),
    actionButton("CSV", "", saveList, ""),
  );
  return [header, card, tools, guests.booked, guests.waiting, ...guests.cancellations];
}
