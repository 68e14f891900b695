/** @import { Booking, Enrolment, GuestPage, Offer, PublicEvent, Question } from "../types.js" */

import { field, labelled, seatStepper } from "../shared/controls.js";
import { element, joined } from "../shared/dom.js";
import { codeOf, faultsOf, isNotFound, Problem, wordingOf } from "../shared/problem.js";
import { answersOf, questionField } from "../shared/questions.js";
import { createOnce } from "../shared/request.js";
import { alertLine, attempt } from "../shared/states.js";
import { language, t } from "../shared/words.js";
import { addressWith } from "./address.js";
import {
  availability,
  dayOf,
  eventFacts,
  nextAvailable,
  readOffer,
  ruleLines,
  timesOf,
  titleOf,
} from "./event.js";
import { openSheet } from "./sheet.js";

// These fields outlive the form, so that choosing another event keeps what was typed.
const fields = {
  name: field(t("guest.form.name"), { name: "name", autocomplete: "name", required: true, maxLength: 254 }),
  email: field(t("guest.form.email"), {
    name: "email",
    type: "email",
    autocomplete: "email",
    required: true,
  }),
  note: field(t("guest.form.note"), { name: "note", maxLength: 2000 }),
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
  if (isCancelled) return t("guest.form.isCancelled");
  if (event.hasStarted) return t("guest.form.hasStarted");
  if (unavailableReason === "not_open") return t("guest.form.notOpen");
  if (unavailableReason === "full") return t("guest.form.isFull");
  if (unavailableReason) return t("guest.form.isClosed");
  return seats > seatsLeft ? t("guest.form.onlyLeft", { count: seatsLeft }) : "";
}

/** Makes the menu with which a regular books several dates of a series at once. */
function countField() {
  const options = Array.from(
    { length: 12 },
    (_, index) => new Option(t("guest.form.dateCount", { count: index + 1 }), String(index + 1)),
  );
  return labelled(t("guest.form.dates"), element("select", { name: "count" }, ...options));
}

/**
 * @param {Offer} event
 * @param {(made: Booking | Enrolment) => void} onBooked
 * @param {(event: Offer) => void} onNews It is called with the event's present state after a refusal.
 */
export function openForm(event, onBooked, onNews) {
  const seats = seatStepper();
  const count = countField();
  const questions = () => event.questions.map(fieldFor);
  const controls = () => [fields.name, fields.email, seats, count, fields.note, ...questions()];
  const inputs = element("div", { className: "stack" });

  const summary = element("div", { className: "summary" });
  const notice = element("p", { className: "note pending", role: "status", tabIndex: -1 });
  const alert = alertLine();
  const submit = element("button", { className: "primary" });
  const offer = element("button", { type: "button", className: "offer" });
  const form = element("form", { className: "stack" }, summary, inputs, notice, offer, alert, submit);
  const sheet = openSheet(form, event.dates ? { course: event.seriesId ?? "" } : { event: event.id });
  let joinWaitlist = false;
  // Guests are not told an event's capacity, so only a refusal shows that a party exceeds it.
  let tooManySeats = Number.POSITIVE_INFINITY;

  /** @param {Offer} shown */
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
    const advice = joinWaitlist ? t("guest.form.waitlistAdvice") : t("guest.form.tooSmall");
    notice.textContent = needsWaitlist ? `${reason} ${advice}` : reason;
    submit.textContent = joinWaitlist
      ? t("guest.form.joinWaitlist")
      : event.dates
        ? t("guest.form.bookCourse")
        : t("guest.form.book");
    submit.hidden = reason !== "" && !joinWaitlist;
    count.node.hidden = !event.seriesId || event.isCourse || reason !== "";
    inputs.hidden = submit.hidden && event.unavailableReason !== null && !fields.name.input.value;
    offer.hidden = true;
    // The form works without an offer, so a failure is ignored.
    if (reason && !event.dates) offerNext().catch(() => {});
  }

  /** Offers another event, preferably a later one with the same tags. */
  async function offerNext() {
    const asked = event;
    const party = { seats: seats.input.value };
    const alike = { ...party, tag: event.tags.join(), from: event.startDate };
    const next = (await nextAvailable(alike)) ?? (await nextAvailable(party));
    if (!next || next.id === event.id || asked !== event || party.seats !== seats.input.value) return;
    const detail = element("span", { className: "detail" }, joined(dayOf(next), timesOf(next)));
    offer.replaceChildren(t("guest.form.nextAvailable", { title: titleOf(next) }), detail);
    offer.hidden = false;
    offer.onclick = () => {
      alert.textContent = "";
      show(next);
      history.replaceState(history.state, "", addressWith({ event: next.id }));
      sheet.heading.focus();
    };
  }

  async function refresh() {
    try {
      show(await readOffer(event.id));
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
      language,
      joinWaitlist,
    };
    const several = !count.node.hidden &&
      count.input.value !== "1" && { count: Number(count.input.value), from: event.startDate };
    const subject = several || event.dates ? `series/${event.seriesId}` : `events/${event.id}`;
    try {
      /** @type {Booking | Enrolment} */
      const made = await createOnce(`public/${subject}/bookings`, { ...typed, ...several });
      form.reset();
      questionFields.clear();
      sheet.close();
      onBooked(made);
    } catch (error) {
      const [fault] = faultsOf(error);
      // The desk may have changed its questions since the event was read.
      if (fault?.field.startsWith("answers.")) await refresh();
      const blamed = controls().find(({ input }) => input.name === fault?.field);
      if (blamed) {
        blamed.complain(wordingOf(fault, blamed.label));
        return blamed.input.focus();
      }
      if (!(error instanceof Problem && [404, 409].includes(error.status))) throw error;
      if (several && error.params.eventId && error.params.eventId !== event.id) {
        const day = dayOf(await readOffer(String(error.params.eventId)));
        throw new Error(t("guest.form.dateRefused", { day }));
      }
      if (typed.joinWaitlist && codeOf(error) === "not_enough_seats") tooManySeats = typed.seats;
      await refresh();
      if (codeOf(error) === "waitlist_full") throw new Error(t("guest.form.waitlistFull"));
      if (!notice.textContent) throw new Error(t("guest.form.changedHands"));
      notice.prepend(t("guest.form.notBooked"), " ");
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
