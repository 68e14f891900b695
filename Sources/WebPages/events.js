import { get, post, remove } from "./api.js";
import { book, bookingsOf, eventSummary, titleOf } from "./booking.js";
import { confirmed } from "./confirm.js";
import { instantOf } from "./dates.js";
import {
  announce,
  byId,
  deleteButton,
  element,
  errorLine,
  guarded,
  nameButtons,
  rowButton,
  select,
} from "./dom.js";
import { DialogForm } from "./form.js";
import { by, LiveList } from "./list.js";
import { codeOf } from "./problem.js";

/** @import { Filter, Row } from "./list.js" */
/** @import { DeskEvent } from "./types.js" */

const START_CHECK_MS = 1000;
/** @type {Filter<DeskEvent>} */
const AVAILABLE_ONLY = {
  query: { selectable: "true" },
  includes: (event) => event.isSelectable,
  emptyText: "No available events.",
};

/** @type {LiveList<DeskEvent>} */
export const events = new LiveList({
  path: "events",
  label: "Events",
  emptyText: "No events yet.",
  compare: by("startDate", "id"),
  makeRow: eventRow,
});
const form = new DialogForm(select("#event-dialog", HTMLDialogElement));
const availableOnly = select("#available-only", HTMLInputElement);

async function createEvent() {
  const created = await form.open(() =>
    events.adopt(
      post("events", {
        title: form.input("title").value,
        startDate: instantOf(form.input("startDate").value),
        endDate: instantOf(form.input("endDate").value),
        capacity: form.input("capacity").value || null,
        isBookable: form.input("isBookable").checked,
      }),
    ),
  );
  if (created) announce("Event created.");
}

/** @param {DeskEvent} event */
async function deleteEvent(event) {
  const isBooked = event.participantCount > 0;
  const question = isBooked ? "Delete this event and its bookings?" : "Delete this event?";
  if (!(await confirmed({ question, detail: titleOf(event), yes: "Delete" }))) return;
  await events.drop(event.id, remove(`events/${event.id}?force=${isBooked}`));
  announce("Event deleted.");
}

async function selectNext() {
  const event = await events.adopt(get("events/next-available")).catch((/** @type {unknown} */ error) => {
    throw codeOf(error) === "no_available_event" ? new Error("No event is available.") : error;
  });
  await book(events, event.id);
}

/** An event starts without a write, so the stream does not tell of it. */
function watchStarts() {
  let checkedUntil = Date.now() - START_CHECK_MS;
  setInterval(() => {
    const until = Date.now() - START_CHECK_MS; // Leaves room for a server whose clock is a little behind.
    for (const { id, isSelectable, startDate } of events.resources) {
      const start = Date.parse(startDate);
      if (isSelectable && start > checkedUntil && start <= until) events.refresh(id);
    }
    checkedUntil = until;
  }, START_CHECK_MS);
}

/**
 * @param {string} id
 * @returns {Row<DeskEvent>}
 */
function eventRow(id) {
  const summary = eventSummary();
  const bookings = bookingsOf(id);
  const errors = errorLine();
  const reserve = rowButton("Book", errors, () => book(events, id));
  const discard = deleteButton(errors, () => events.withResource(id, deleteEvent));
  const node = element(
    "li",
    {},
    summary.node,
    element("div", { className: "foot" }, bookings.node, element("div", {}, reserve, discard)),
    errors,
  );

  /** @param {DeskEvent} event */
  function draw(event) {
    summary.draw(event);
    bookings.draw(event.participantCount);
    reserve.disabled = !event.isSelectable;
    reserve.ariaDescription = summary.badge.textContent;
    nameButtons(titleOf(event), reserve, discard);
  }
  return { node, draw };
}

byId("events").append(events.node);
byId("new-event").onclick = createEvent;
byId("select-next").onclick = guarded(byId("select-error"), selectNext);
availableOnly.onchange = () => events.setFilter(availableOnly.checked ? AVAILABLE_ONLY : {});
watchStarts();
