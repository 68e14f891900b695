/** @import { Booking, GuestPage, PublicEvent, Question } from "../types.js" */

import { field, stepper } from "../shared/controls.js";
import { element, joined } from "../shared/dom.js";
import { codeOf, complaintsOf, isNotFound, Problem } from "../shared/problem.js";
import { answersOf, questionField } from "../shared/questions.js";
import { createOnce, request } from "../shared/request.js";
import { alertLine, attempt } from "../shared/states.js";
import {
  availability,
  dayOf,
  eventFacts,
  nextAvailable,
  ruleLines,
  seatCount,
  timesOf,
  titleOf,
} from "./event.js";
import { openSheet } from "./sheet.js";

// These fields outlive the form, so that choosing another event keeps what was typed.
const fields = {
  name: field("Name", { name: "name", autocomplete: "name", required: true, maxLength: 254 }),
  email: field("E-mail", { name: "email", type: "email", autocomplete: "email", required: true }),
  note: field("Note (optional)", { name: "note", maxLength: 2000 }),
};

/** @type {Map<string, ReturnType<typeof questionField>>} */
const questionFields = new Map();

/** @type {Record<string, string>} */
let knownAnswers = {};

/**
 * Fills in the form for a guest who has come by her own link, for this booking and the next.
 * @param {GuestPage} guest
 */
export function introduce({ name, email, answers }) {
  fields.name.input.defaultValue = name ?? "";
  fields.email.input.defaultValue = email;
  knownAnswers = answers;
  questionFields.clear();
}

/** @param {Question} question */
function fieldFor(question) {
  const { name, isRequired } = question;
  const control =
    questionFields.get(name) ?? questionField(question, { answer: knownAnswers[name], isRequired });
  questionFields.set(name, control);
  return control;
}

/**
 * Says why a party cannot have seats now. The text is empty if it can.
 * @param {PublicEvent} event
 * @param {number} seats
 */
function obstacle(event, seats) {
  const { isCancelled, unavailableReason, seatsLeft } = event;
  if (isCancelled) return "This event is cancelled.";
  if (event.hasStarted) return "This event has started.";
  if (unavailableReason === "not_open") return "Booking has not opened yet.";
  if (unavailableReason === "full") return "This event is full.";
  if (unavailableReason) return "Booking is closed for this event.";
  return seats > seatsLeft ? `Only ${seatCount(seatsLeft)} left.` : "";
}

/**
 * @param {PublicEvent} event
 * @param {(booking: Booking) => void} onBooked
 * @param {(event: PublicEvent) => void} onNews It is called with the event's present state after a refusal.
 */
export function openForm(event, onBooked, onNews) {
  const seats = stepper("Seats", "seats");
  const questions = () => event.questions.map(fieldFor);
  const controls = () => [fields.name, fields.email, seats, fields.note, ...questions()];
  const inputs = element("div", { className: "stack" });

  const summary = element("div", { className: "summary" });
  const notice = element("p", { className: "note pending", role: "status", tabIndex: -1 });
  const alert = alertLine();
  const submit = element("button", { className: "primary" });
  const offer = element("button", { type: "button", className: "offer" });
  const form = element("form", { className: "stack" }, summary, inputs, notice, offer, alert, submit);
  const sheet = openSheet(form);
  let joinWaitlist = false;
  // Guests are not told an event's capacity, so only a refusal shows that a party exceeds it.
  let tooManySeats = Number.POSITIVE_INFINITY;

  /** @param {PublicEvent} shown */
  function show(shown) {
    if (shown.id !== event.id) tooManySeats = Number.POSITIVE_INFINITY;
    event = shown;
    sheet.setTitle(titleOf(event));
    summary.replaceChildren(eventFacts(event), availability(event), ...ruleLines(event));
    inputs.replaceChildren(...controls().map(({ node }) => node));
    seats.input.max = String(event.maxPartySize);
    if (seats.input.validity.rangeOverflow) seats.input.value = seats.input.max;
    seats.node.hidden = event.maxPartySize === 1;
    update();
  }

  function update() {
    const reason = obstacle(event, seats.input.valueAsNumber);
    const isOpen = (event.unavailableReason ?? "full") === "full" && !event.hasStarted;
    const needsWaitlist = reason !== "" && isOpen && event.hasWaitlist;
    joinWaitlist = needsWaitlist && seats.input.valueAsNumber < tooManySeats;
    const advice = joinWaitlist
      ? "Join the waitlist, and you are booked if seats come free."
      : "The event is too small for your party, so you cannot join the waitlist.";
    notice.textContent = needsWaitlist ? `${reason} ${advice}` : reason;
    submit.textContent = joinWaitlist ? "Join the waitlist" : "Book";
    submit.hidden = reason !== "" && !joinWaitlist;
    inputs.hidden = submit.hidden && event.unavailableReason !== null && !fields.name.input.value;
    offer.hidden = true;
    // The form works without an offer, so a failure is ignored.
    if (reason) offerNext().catch(() => {});
  }

  /** Offers another event, preferably a later one with the same tags. */
  async function offerNext() {
    const asked = event;
    const party = { seats: seats.input.value };
    const alike = { ...party, tag: event.tags.join(), from: event.startDate };
    const next = (await nextAvailable(alike)) ?? (await nextAvailable(party));
    if (!next || next.id === event.id || asked !== event || party.seats !== seats.input.value) return;
    const detail = element("span", { className: "detail" }, joined(dayOf(next), timesOf(next)));
    offer.replaceChildren(`Next available: ${titleOf(next)}`, detail);
    offer.hidden = false;
    offer.onclick = () => {
      alert.textContent = "";
      show(next);
      sheet.heading.focus();
    };
  }

  async function refresh() {
    try {
      /** @type {{ body: PublicEvent }} */
      const { body } = await request("GET", `public/events/${event.id}`);
      show(body);
    } catch (error) {
      if (!isNotFound(error)) throw error;
      show({ ...event, unavailableReason: "not_bookable" });
    }
    onNews(event);
  }

  async function book() {
    for (const { complain } of controls()) complain("");
    const typed = {
      name: fields.name.input.value,
      email: fields.email.input.value,
      note: fields.note.input.value,
      answers: answersOf(questions()),
      seats: seats.input.valueAsNumber,
      joinWaitlist,
    };
    try {
      /** @type {Booking} */
      const booking = await createOnce(`public/events/${event.id}/bookings`, typed);
      form.reset();
      questionFields.clear();
      sheet.close();
      onBooked(booking);
    } catch (error) {
      const [complaint] = complaintsOf(error);
      // The desk may have changed its questions since the event was read.
      if (complaint.field?.startsWith("answers.")) await refresh();
      const blamed = controls().find(({ input }) => input.name === complaint.field);
      if (blamed) {
        blamed.complain(complaint.message.replace(/^\S+/, "This"));
        return blamed.input.focus();
      }
      if (!(error instanceof Problem && [404, 409].includes(error.status))) throw error;
      if (typed.joinWaitlist && codeOf(error) === "not_enough_seats") tooManySeats = typed.seats;
      await refresh();
      if (codeOf(error) === "waitlist_full") throw new Error("Sorry, the waitlist is full too.");
      if (!notice.textContent) throw new Error("Seats have just changed hands. Please try again.");
      notice.prepend("Sorry, you are not booked. ");
      notice.focus();
    }
  }

  seats.input.oninput = update;
  form.onsubmit = (submission) => {
    submission.preventDefault();
    attempt(submit, alert, book);
  };
  show(event);
  sheet.show();
}
