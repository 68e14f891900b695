// Booking a seat, cancelling one, and how an event describes itself to someone who wants one.
import { post, remove } from "./api.js";
import { confirmed } from "./confirm.js";
import { formattedSpan } from "./dates.js";
import { announce, byId, element, errorLine, line, nameButtons, rowButton, select } from "./dom.js";
import { DialogForm } from "./form.js";
import { foldedList } from "./list.js";

/** @import { LiveList, Row } from "./list.js" */
/** @import { DeskEvent, Participant } from "./types.js" */

const REASONS = { not_bookable: "Not bookable", full: "Full", started: "Already started" };

const dialog = select("#booking-dialog", HTMLDialogElement);
const form = new DialogForm(dialog);
const bookButton = select("[type=submit]", HTMLButtonElement, dialog);
const chosen = eventSummary();
byId("booking-event").append(chosen.node);

/** @param {DeskEvent} event */
export function titleOf(event) {
  return event.title ?? "Untitled event";
}

/** @param {DeskEvent} event */
function availability({ isSelectable, unavailableReason, seatsLeft }) {
  if (!isSelectable) return (unavailableReason && REASONS[unavailableReason]) ?? "Unavailable";
  return seatsLeft === 1 ? "1 seat left" : `${seatsLeft.toLocaleString()} seats left`;
}

/** An event's title and time, with its free seats or the reason why it cannot be booked. */
export function eventSummary() {
  const title = line("title");
  const badge = element("span", { className: "badge" });
  const when = line("facts");
  /** @param {DeskEvent} event */
  const draw = (event) => {
    title.textContent = titleOf(event);
    badge.textContent = availability(event);
    badge.dataset.tone = event.isSelectable ? "open" : "closed";
    when.textContent = formattedSpan(event.startDate, event.endDate);
  };
  const node = element("div", {}, element("div", { className: "headline" }, title, badge), when);
  return { node, badge, draw };
}

/**
 * Opens the booking form, which follows the event in `events` for as long as it is open.
 * @param {LiveList<DeskEvent>} events
 * @param {string} id
 */
export async function book(events, id) {
  /** @type {DeskEvent | null | undefined} */
  let drawn;
  function follow() {
    const event = events.find(id);
    if (event === undefined || event === drawn) return;
    drawn = event;
    bookButton.disabled = !event?.isSelectable;
    if (event) chosen.draw(event);
    else form.errors.textContent = "This event has been deleted.";
  }

  /** @returns {Promise<Participant>} */
  async function save() {
    const participant = { name: form.input("name").value, email: form.input("email").value };
    try {
      return await post(`events/${id}/participants`, participant);
    } finally {
      await events.refresh(id);
    }
  }

  const closed = form.open(save);
  follow();
  events.addEventListener("draw", follow);
  const participant = await closed;
  events.removeEventListener("draw", follow);
  if (participant) announce(`Booked a seat for ${participant.name}.`);
}

/** @param {string} eventId */
export function bookingsOf(eventId) {
  const path = `events/${eventId}/participants`;
  const bookings = foldedList({ path, label: "Bookings", emptyText: "No bookings yet.", makeRow });

  /** @param {Participant} participant */
  async function cancelBooking({ id, name }) {
    if (!(await confirmed({ question: "Cancel this booking?", detail: name, yes: "Cancel booking" }))) return;
    await bookings.list.drop(id, remove(`${path}/${id}`));
    announce("Booking cancelled.");
  }

  /**
   * @param {string} id
   * @returns {Row<Participant>}
   */
  function makeRow(id) {
    const name = line("text");
    const email = line("facts");
    const errors = errorLine();
    const cancel = rowButton("Cancel", errors, () => bookings.list.withResource(id, cancelBooking));
    /** @param {Participant} participant */
    const draw = (participant) => {
      name.textContent = participant.name;
      email.textContent = participant.email;
      nameButtons(`booking of ${participant.name}`, cancel);
    };
    return { node: element("li", {}, element("div", {}, name, email, errors), cancel), draw };
  }
  return bookings;
}
