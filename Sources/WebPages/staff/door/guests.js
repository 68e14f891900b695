// Lists an event's booked and waiting parties, under a search field.
/** @import { MarkedParty } from "./marks.js" */
/** @import { Cancellation, DeskEvent, Participant } from "../../types.js" */

import { announce, element, joined, line } from "../../shared/dom.js";
import { createOnce, request, withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { go, linkWith, parameter } from "../address.js";
import { can, now } from "../desk/desk.js";

import { actionButton } from "../forms/actions.js";
import { filterSearch } from "../forms/fields.js";
import { cancellationBadge } from "../guests/history.js";
import { liveList, sectionIfAny } from "../lists/list.js";
import { badge, row, section } from "../lists/parts.js";
import { tick } from "../lists/row-parts.js";
import { addingSeatsIfFull } from "./adding.js";
import { pathOf, recordNoShow } from "./booking-dialog.js";
import { answerTexts, marked } from "./marks.js";

/** @param {Participant} party */
async function seat(party) {
  const seated = await addingSeatsIfFull(party.eventId, party.seats, (addSeats) =>
    createOnce(withQuery(`${pathOf(party)}/seat`, { addSeats }), {}),
  );
  if (seated) announce(t("staff.door.hasSeat", { name: party.name }));
}

/**
 * A tap anywhere on a booked party's name checks it in.
 * @param {MarkedParty} guest
 * @param {DeskEvent} event
 */
function guestRow(guest, event) {
  const { id, name, seats, isCheckedIn, waitlistPosition } = guest;
  const mayWrite = can("participants:write");
  const isAtTheDoor = mayWrite || can("checkin:write");
  const details = [joined(guest.email, guest.note), ...answerTexts(guest)];
  const words = element(
    "span",
    {},
    element("span", { className: "title", dir: "auto" }, name),
    ...details.map((text) => element("span", { className: "detail", dir: "auto" }, text)),
    element(
      "span",
      { className: "marks" },
      ...guest.marks.map((mark) => badge(mark, "pending")),
      seats > 1 ? badge(t("shared.seatCount", { count: seats })) : "",
    ),
  );
  const checkbox = tick({ checked: isCheckedIn, disabled: !isAtTheDoor, ariaLabel: name }, (isChecked) =>
    request("PATCH", pathOf(guest), { isCheckedIn: isChecked }),
  );
  const main = waitlistPosition
    ? element(
        "div",
        { className: "guest" },
        element("span", { className: "position" }, `${waitlistPosition}.`),
        words,
      )
    : element("label", { className: "guest" }, checkbox, words);
  const edit = actionButton(t("staff.edit"), name, async () => go(linkWith({ booking: id })));
  const isMissing = !isCheckedIn && event.startDate <= now();
  const action = waitlistPosition
    ? actionButton(t("staff.door.seat"), name, () => seat(guest))
    : isMissing && actionButton(t("staff.door.noShow"), name, () => recordNoShow(guest));
  return row([main], [(isAtTheDoor && !event.isCancelled && action) || "", mayWrite ? edit : ""]);
}

/** @param {string} eventId */
function cancellations(eventId) {
  return sectionIfAny({
    label: t("staff.door.cancellations"),
    path: () => withQuery("cancellations", { eventId }),
    topics: ["cancellation"],

    row: (/** @type {Cancellation} */ one) => row([line("name", one.name)], [cancellationBadge(one)]),
  });
}

/** @param {() => DeskEvent} event It gives the event as it is now. */
export function guestLists(event) {
  const path = `events/${event().id}/participants`;
  const tally = line("detail tally");
  /** @type {(guests: Participant[]) => number} */
  const seatsOf = (guests) => guests.reduce((sum, { seats }) => sum + seats, 0);
  /** @type {(status: string, label: string, emptyText: string, onDraw?: (guests: Participant[], hasMore: boolean) => void) => Node} */
  const list = (status, label, emptyText, onDraw) =>
    liveList({
      label,
      path: () => withQuery(path, { status, q: parameter("guest").trim() }),
      // A token for the door gets no changes of participants. Those of the event tell it of bookings.
      topics: [can("participants:read") ? "participant" : "event"],
      emptyText: () => (parameter("guest") ? t("staff.guests.noMatch") : emptyText),
      prepare: marked,
      row: (/** @type {MarkedParty} */ party) => guestRow(party, event()),
      pageSize: 1000,
      onDraw,
    });
  const booked = list("booked", t("staff.door.booked"), t("staff.door.noneBooked"), (guests, hasMore) => {
    const isEveryone = guests.length > 0 && !hasMore && !parameter("guest");
    const here = seatsOf(guests.filter(({ isCheckedIn }) => isCheckedIn));
    tally.textContent = isEveryone ? t("staff.door.tally", { here, booked: seatsOf(guests) }) : "";
  });
  return {
    search: filterSearch(t("staff.door.find"), "guest"),
    booked: section(t("staff.door.booked"), tally, booked),
    waiting: section(
      t("staff.door.waitlist"),
      list("waiting", t("staff.door.waitlist"), t("staff.door.noneWaiting")),
    ),
    cancellations: can("participants:read") ? [cancellations(event().id)] : [],
  };
}
