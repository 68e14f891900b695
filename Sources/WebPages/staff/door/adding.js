// Staff book a party, or add it at the door.
/** @import { DeskEvent, Participant } from "../../types.js" */

import { confirmed } from "../../shared/confirm.js";
import { announce, element, line } from "../../shared/dom.js";
import { codeOf } from "../../shared/problem.js";
import { createOnce, request, withQuery } from "../../shared/request.js";
import { can } from "../desk/desk.js";
import { coalesced, follow } from "../desk/live.js";
import { eventBadges, titleOf, whenOf } from "../events/row.js";
import { toggle } from "../forms/fields.js";
import { formDialog } from "../forms/form.js";
import { row } from "../lists/parts.js";
import { counted } from "../lists/row-parts.js";
import { partyFields } from "./party-fields.js";

/**
 * Runs `admit`, and if the event is too full for that, offers to add the seats. Resolves to null if that is declined.
 * @template T
 * @param {string} eventId
 * @param {number} seats
 * @param {(addSeats?: string) => Promise<T>} admit It is given the value of the query's `addSeats`.
 */
export async function addingSeatsIfFull(eventId, seats, admit) {
  try {
    return await admit();
  } catch (error) {
    if (!["not_enough_seats", "event_not_selectable"].includes(codeOf(error) ?? "") || !can("events:write"))
      throw error;
    /** @type {{ body: DeskEvent }} */
    const { body: event } = await request("GET", `events/${eventId}`);
    const missing = seats - event.seatsLeft;
    if (event.isCancelled || missing <= 0) throw error;
    const yes = missing === 1 ? "Add a seat" : `Add ${missing} seats`;
    const detail = `This event has ${counted(event.capacity, "seat")}, and no room for this party.`;
    if (!(await confirmed({ question: `${yes}?`, detail, yes, no: "Go back" }))) return null;
    return admit("true");
  }
}

/**
 * Follows the event, whose seats can go while a form is open.
 * @param {DeskEvent} event
 */
function eventSummary(event) {
  const node = element("div");
  /** @param {DeskEvent} shown */
  const draw = (shown) =>
    node.replaceChildren(
      row([line("title", titleOf(shown)), line("detail", whenOf(shown))], eventBadges(shown)),
    );
  /** @type {() => Promise<{ body: DeskEvent }>} */
  const read = () => request("GET", `events/${event.id}`);
  // What went wrong with the event shows when the form is sent.
  follow(
    node,
    ["event"],
    coalesced(() =>
      read().then(
        ({ body }) => draw(body),
        () => {},
      ),
    ),
  );
  draw(event);
  return node;
}

/** @param {DeskEvent} event */
export async function bookSeats(event) {
  const { nodes, read } = partyFields(event);
  const waitlist = toggle("Join the waitlist if there is no room", { checked: event.seatsLeft === 0 });
  waitlist.node.hidden = !event.hasWaitlist;
  /** @type {Participant | undefined} */
  const guest = await formDialog({
    title: "Book seats",
    content: [eventSummary(event), ...nodes, waitlist.node],
    submit: "Book",
    save: () =>
      createOnce(`events/${event.id}/participants`, {
        ...read(),
        joinWaitlist: event.hasWaitlist && waitlist.input.checked,
      }),
  });
  if (guest) announce(`${guest.name} is ${guest.status}.`);
}

/** @param {DeskEvent} event */
export async function addWalkIn(event) {
  const { nodes, read } = partyFields(event);
  /** @type {(addSeats?: string) => Promise<Participant>} */
  const admit = (addSeats) =>
    createOnce(withQuery(`events/${event.id}/participants`, { walkIn: "true", addSeats }), {
      ...read(),
      isCheckedIn: true,
    });

  const guest = await formDialog({
    title: "Add a walk-in",
    content: [eventSummary(event), ...nodes],
    submit: "Check in",
    save: () => addingSeatsIfFull(event.id, Number(read().seats), admit),
  });
  if (guest) announce(`${guest.name} is checked in.`);
}
