// Staff book a party, or add it at the door.
/** @import { DeskEvent, Participant } from "../../types.js" */

import { confirmed } from "../../shared/confirm.js";
import { field } from "../../shared/controls.js";
import { announce, element, line } from "../../shared/dom.js";
import { codeOf, Problem } from "../../shared/problem.js";
import { createOnce, request, withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { can } from "../desk/desk.js";
import { coalesced, follow } from "../desk/live.js";
import { eventBadges, titleOf, whenOf } from "../events/row.js";
import { toggle } from "../forms/fields.js";
import { formDialog } from "../forms/form.js";
import { row } from "../lists/parts.js";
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
    const yes = t("staff.door.addSeats", { count: missing });
    const detail = t("staff.door.noRoom", { count: event.capacity });
    if (!(await confirmed({ question: `${yes}?`, detail, yes, no: t("staff.goBack") }))) return null;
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

/**
 * In a series it books one date or the next ones, and in a course one date or all that are left.
 * @param {DeskEvent} event
 */
export async function bookSeats(event) {
  const { nodes, read } = partyFields(event);
  const waitlist = toggle(t("staff.door.orWait"), { checked: event.seatsLeft === 0 });
  waitlist.node.hidden = !event.hasWaitlist;
  const whole = toggle(t("staff.door.wholeCourse"), { checked: event.isCourse });
  whole.node.hidden = !event.isCourse;
  const count = field(t("staff.door.dateCount"), {
    name: "count",
    type: "number",
    min: "1",
    max: "100",
    value: "1",
  });
  count.node.hidden = !event.seriesId || event.isCourse;

  /** @returns {Promise<Pick<Participant, "status">>} */
  function save() {
    const party = { ...read(), joinWaitlist: event.hasWaitlist && waitlist.input.checked };
    const several = count.input.valueAsNumber > 1 && { count: count.input.valueAsNumber };
    if (!whole.input.checked && !several) return createOnce(`events/${event.id}/participants`, party);
    return createOnce(`series/${event.seriesId}/participants`, {
      ...party,
      ...several,
      from: event.startDate,
    }).catch(nameDate);
  }
  const content = [eventSummary(event), ...nodes, whole.node, count.node, waitlist.node];
  const made = await formDialog({
    title: t("staff.door.bookSeats"),
    content,
    submit: t("staff.door.book"),
    save,
  });
  if (made) announce(t(`staff.door.is.${made.status}`, { name: String(read().name) }));
}

/**
 * Says which of several dates was refused.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
async function nameDate(error) {
  if (!(error instanceof Problem && error.params.eventId)) throw error;
  /** @type {{ body: DeskEvent }} */
  const { body } = await request("GET", `events/${error.params.eventId}`);
  throw new Error(`${whenOf(body)}: ${error.message}`);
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
    title: t("staff.door.walkIn"),
    content: [eventSummary(event), ...nodes],
    submit: t("staff.door.checkIn"),
    save: () => addingSeatsIfFull(event.id, Number(read().seats), admit),
  });
  if (guest) announce(t("staff.door.isCheckedIn", { name: guest.name }));
}
