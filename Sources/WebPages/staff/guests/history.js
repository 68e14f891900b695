// Lists the events at which a guest has a booking or a cancellation, the latest first.
/** @import { Cancellation, DeskEvent, Participant } from "../../types.js" */

import { element, joined, line } from "../../shared/dom.js";
import { withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { can } from "../desk/desk.js";
import { answerTexts } from "../door/marks.js";
import { doorLink, titleOf, whenOf } from "../events/row.js";
import { actionButton, destroy } from "../forms/actions.js";
import { liveList, readAll } from "../lists/list.js";
import { badge, row } from "../lists/parts.js";

/** @typedef {DeskEvent & { parties: Participant[], cancellations: Cancellation[] }} Visit */

/** @type {(state: string, seats: number) => string} */
const withSeats = (state, seats) => joined(state, seats > 1 && t("shared.seatCount", { count: seats }));

/** @param {Cancellation} cancellation */
export function cancellationBadge({ kind, seats }) {
  if (kind === "no_show") return badge(withSeats(t("staff.door.noShow"), seats), "danger");
  return kind === "late"
    ? badge(withSeats(t("staff.guests.late"), seats), "pending")
    : badge(withSeats(t("staff.events.cancelled"), seats));
}

/** @param {Participant} party */
function partyBadge({ status, isCheckedIn, seats }) {
  if (status === "waiting") return badge(withSeats(t("staff.guests.waiting"), seats), "pending");
  return isCheckedIn
    ? badge(withSeats(t("staff.guests.checkedIn"), seats), "good")
    : badge(withSeats(t("staff.door.booked"), seats));
}

/** @param {Visit} visit */
function visitRow(visit) {
  const texts = {
    question: t("staff.guests.forgiveQuestion"),
    detail: t("staff.guests.forgiveDetail"),
    yes: t("staff.guests.forgive"),
  };
  const forgivable = can("participants:write")
    ? visit.cancellations.filter(({ kind }) => kind !== "early")
    : [];
  const node = row(
    [
      element("a", { className: "title", dir: "auto", href: doorLink(visit.id) }, titleOf(visit)),
      line("detail", whenOf(visit)),
      ...visit.parties.map((party) => line("detail", joined(party.note, ...answerTexts(party)))),
    ],
    [
      ...visit.parties.map(partyBadge),
      ...visit.cancellations.map(cancellationBadge),
      ...forgivable.map(({ id }) =>
        actionButton(t("staff.guests.forgive"), whenOf(visit), () => destroy(`cancellations/${id}`, texts)),
      ),
    ],
  );
  node.classList.toggle("struck", visit.isCancelled);
  return node;
}

/** @param {string} guestId */
export function historyList(guestId) {
  /** @param {DeskEvent[]} events */
  async function prepare(events) {
    /** @type {[Participant[], Cancellation[]]} */
    const [parties, cancellations] = await Promise.all([
      readAll(withQuery("participants", { guestId })),
      readAll(withQuery("cancellations", { guestId })),
    ]);
    return events.map((event) => ({
      ...event,
      parties: parties.filter(({ eventId }) => eventId === event.id),
      cancellations: cancellations.filter(({ eventId }) => eventId === event.id),
    }));
  }
  return liveList({
    label: t("staff.guests.history"),
    path: () => withQuery("events", { guestId, sort: "-startDate" }),
    topics: ["event", "participant", "cancellation"],
    emptyText: t("staff.guests.noHistory"),
    prepare,
    row: visitRow,
  });
}
