// Shows one event and its door list, at `#door?id=ID`.
/** @import { DeskEvent } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { announce, element, joined, line, select } from "../../shared/dom.js";
import { isNotFound } from "../../shared/problem.js";
import { request, withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { go, linkTo, linkWith, parameter } from "../address.js";
import { can, desk, now } from "../desk/desk.js";
import { coalesced, follow } from "../desk/live.js";
import { dayOf } from "../desk/wall-clock.js";
import { dayHeading, eventBadges, timesOf, titleOf } from "../events/row.js";
import { actionButton, downloadSheet } from "../forms/actions.js";
import { copyField } from "../forms/copy-field.js";
import { formDialog } from "../forms/form.js";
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
    line("detail", joined(event.host, event.locationName, event.address)),
    line("detail text", event.description ?? ""),
    line("error", event.cancelReason ?? ""),
  ];
  return row(lines, eventBadges(event));
}

/** @param {DeskEvent} event */
async function copyLink({ id, seriesId, isCourse }) {
  const link = withQuery(desk.bookingUrl ?? "", isCourse && seriesId ? { course: seriesId } : { event: id });
  // Plain HTTP has no clipboard for scripts, so there the link is shown.
  if (navigator.clipboard)
    return navigator.clipboard.writeText(link).then(() => announce(t("staff.hasCopied")));
  await formDialog({
    title: t("staff.door.copyLink"),
    content: [copyField(t("staff.door.link"), link)],
    submit: t("staff.done"),
    dismiss: null,
    save: () => true,
  });
}

export async function doorScreen() {
  if (!parameter("id")) throw new Error(t("staff.door.noEvent"));
  const path = `events/${encodeURIComponent(parameter("id"))}`;
  /** @type {() => Promise<{ body: DeskEvent }>} */
  const read = () => request("GET", path);
  let { body: event } = await read();

  const edit = button(t("staff.edit"), () => go(linkWith({ event: event.id })), "quiet");
  const book = button(t("staff.door.bookSeats"), () => bookSeats(event));
  const walkIn = button(t("staff.door.walkIn"), () => addWalkIn(event), "primary");
  const write = button(t("staff.door.write"), () => writeToClass(event), "quiet");
  const share = actionButton(t("staff.door.copyLink"), "", () =>
    copyLink(event).then(() => share.replaceChildren(t("staff.copied"))),
  );
  const attendance = button(
    t("staff.attendance.title"),
    () => go(linkTo("attendance", { id: event.seriesId ?? "" })),
    "quiet",
  );
  const header = screenHeader("", book, walkIn);
  const about = element("div");
  const more = element("div", { className: "door-links" }, edit, share, attendance, write);
  const card = element("div", { className: "card" }, about, more);
  const guests = can("participants:read") || can("checkin:write") ? guestLists(() => event) : null;

  function draw() {
    select("h1", HTMLElement, header).textContent = titleOf(event);
    about.replaceChildren(facts(event));
    edit.hidden = !can("events:write");
    share.hidden = !event.isPublic || !desk.bookingUrl;
    attendance.hidden = !event.seriesId || !can("participants:read");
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
      about.replaceChildren(line("error", t("staff.door.isDeleted")));
      edit.hidden = share.hidden = write.hidden = book.hidden = walkIn.hidden = true;
    }
  }

  follow(card, ["event"], coalesced(refresh));
  draw();
  if (!guests) return [header, card];
  const saveList = () => downloadSheet(`${path}/participants`, `${dayOf(event.startDate)} ${titleOf(event)}`);
  const tools = element(
    "div",
    { className: "door-tools" },
    guests.search,
    actionButton(t("staff.door.print"), "", () => printDoorList(event), ""),
    actionButton(t("staff.csv"), "", saveList, ""),
  );
  return [header, card, tools, guests.booked, guests.waiting, ...guests.cancellations];
}
