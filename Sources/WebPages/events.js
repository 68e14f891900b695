import { get, post, remove } from "./api.js";
import { book, bookingsOf, eventSummary, titleOf } from "./booking.js";
import { confirmed } from "./confirm.js";
import { instantOf } from "./dates.js";
import { announce, byId, deleteButton, element, errorLine, guarded, nameButtons, rowButton } from "./dom.js";
import { DialogForm } from "./form.js";
import { by, LiveList } from "./list.js";

const START_CHECK_MS = 1000;
const AVAILABLE_ONLY = {
  query: { selectable: true },
  includes: (event) => event.isSelectable,
  emptyText: "No available events.",
};

export const events = new LiveList({
  path: "events",
  label: "Events",
  emptyText: "No events yet.",
  compare: by("startDate", "id"),
  makeRow: eventRow,
});
const form = new DialogForm(byId("event-dialog"));

async function createEvent() {
  const { title, startDate, endDate, capacity, isBookable } = form.fields;
  const created = await form.open(() =>
    events.adopt(
      post("events", {
        title: title.value,
        startDate: instantOf(startDate.value),
        endDate: instantOf(endDate.value),
        capacity: capacity.value || null,
        isBookable: isBookable.checked,
      }),
    ),
  );
  if (created) announce("Event created.");
}

async function deleteEvent(event) {
  const isBooked = event.participantCount > 0;
  const question = isBooked ? "Delete this event and its bookings?" : "Delete this event?";
  if (!(await confirmed({ question, detail: titleOf(event), yes: "Delete" }))) return;
  await events.drop(event.id, remove(`events/${event.id}?force=${isBooked}`));
  announce("Event deleted.");
}

async function selectNext() {
  const event = await events.adopt(get("events/next-available")).catch((problem) => {
    throw problem.code === "no_available_event" ? new Error("No event is available.") : problem;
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
byId("available-only").onchange = ({ target }) => events.setFilter(target.checked ? AVAILABLE_ONLY : {});
watchStarts();
