/** @import { Booking, PublicEvent } from "../types.js" */

import { button, labelled } from "../shared/controls.js";
import { element, joined, line } from "../shared/dom.js";
import { codeOf, faultsOf, isNotFound, Problem } from "../shared/problem.js";
import { answersOf, questionField } from "../shared/questions.js";
import { request, withQuery } from "../shared/request.js";
import { alertLine, attempt } from "../shared/states.js";
import { t } from "../shared/words.js";
import { dayOf, eventFacts, ruleLines, timesOf, titleOf } from "./event.js";
import { openSheet } from "./sheet.js";

/** @type {Record<string, string>} */
const reasons = {
  too_late: t("guest.move.tooLate"),
  not_enough_seats: t("guest.move.filled"),
  event_not_selectable: t("guest.move.closed"),
};

/** @param {unknown} error */
function reasonFor(error) {
  if (isNotFound(error)) return reasons.event_not_selectable;
  if (error instanceof Problem && error.params.reason === "full") return reasons.not_enough_seats;
  return reasons[codeOf(error) ?? ""];
}

/**
 * Reads the next events that have room for the party.
 * @param {Booking} booking
 * @param {boolean} isSameClass
 */
async function otherDates({ event, seats }, isSameClass) {
  const q = isSameClass
    ? event.title
        ?.match(/[\p{L}\p{N}]+/gu)
        ?.slice(0, 3)
        .join(" ")
    : "";
  /** @type {{ body: PublicEvent[] }} */
  const { body } = await request("GET", withQuery("public/events", { q, seats: String(seats), limit: "60" }));
  return body.filter(
    ({ id, isSelectable, title }) =>
      id !== event.id && isSelectable && (!isSameClass || title === event.title),
  );
}

/**
 * @param {Booking} booking
 * @param {string} path
 * @param {(booking: Booking) => void} onMoved
 */
export async function openMoveForm(booking, path, onMoved) {
  const date = labelled(t("guest.move.newDate"), element("select", { name: "eventId" }));
  const summary = element("div", { className: "summary" });
  const asked = element("div", { className: "stack" });
  const alert = alertLine();
  const others = button(
    t("guest.move.otherClasses"),
    () => attempt(others, alert, () => offer(false)),
    "quiet",
  );
  const submit = element("button", { className: "primary" }, t("guest.move.submit"));
  const form = element("form", { className: "stack" }, date.node, others, summary, asked, alert, submit);
  /** @type {PublicEvent[]} */
  let events = [];
  /** @type {ReturnType<typeof questionField>[]} */
  let questions = [];
  const chosen = () => events.find(({ id }) => id === date.input.value);

  function draw() {
    const event = chosen();
    date.node.hidden = submit.hidden = !event;
    summary.replaceChildren(
      ...(event ? [eventFacts(event), ...ruleLines(event)] : [line("note", t("guest.move.none"))]),
    );
    questions = [];
    asked.replaceChildren();
  }

  /** @param {boolean} isSameClass */
  async function offer(isSameClass) {
    events = await otherDates(booking, isSameClass);
    if (events.length === 0 && isSameClass) return offer(false);
    const nameOf = (/** @type {PublicEvent} */ event) =>
      joined(!isSameClass && titleOf(event), dayOf(event), timesOf(event));
    date.input.replaceChildren(...events.map((event) => new Option(nameOf(event), event.id)));
    others.hidden = !isSameClass;
    draw();
  }

  /**
   * Only the server knows which answers the booking has, so its refusal says what to ask.
   * @param {string[]} faultyFields
   */
  function ask(faultyFields) {
    const missing = (chosen()?.questions ?? []).filter(
      ({ name }) =>
        faultyFields.includes(`answers.${name}`) && !questions.some((one) => one.question.name === name),
    );
    questions.push(...missing.map((question) => questionField(question, { isRequired: true })));
    asked.replaceChildren(...questions.map(({ node }) => node));
    questions[0]?.input.focus();
    return missing.length > 0;
  }

  async function move() {
    try {
      /** @type {{ body: Booking }} */
      const { body } = await request("POST", `${path}/move`, {
        eventId: date.input.value,
        answers: answersOf(questions),
      });
      sheet.close();
      onMoved(body);
    } catch (error) {
      if (ask(faultsOf(error).map(({ field }) => field))) throw new Error(t("guest.move.asksMore"));
      const reason = reasonFor(error);
      if (!reason) throw error;
      await offer(!others.hidden);
      throw new Error(t("guest.move.kept", { reason }));
    }
  }

  date.input.onchange = draw;
  form.onsubmit = (submission) => {
    submission.preventDefault();
    attempt(submit, alert, move);
  };
  await offer(true);
  const sheet = openSheet(form);
  sheet.setTitle(t("guest.move.title"));
  sheet.show();
}
