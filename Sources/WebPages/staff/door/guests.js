// Lists an event's booked and waiting parties, under a search field.
/** @import { Participant } from "../../types.js" */

import { element, joined, line } from "../../shared/dom.js";
import { request, withQuery } from "../../shared/request.js";
import { go, linkWith, parameter } from "../address.js";
import { can } from "../desk/desk.js";
import { follow } from "../desk/live.js";
import { actionButton } from "../forms/actions.js";
import { liveList } from "../lists/list.js";
import { badge, row, section } from "../lists/parts.js";
import { counted, tick } from "../lists/row-parts.js";

/**
 * A tap anywhere on a booked party's name checks it in.
 * @param {Participant} guest
 */
function guestRow(guest) {
  const { id, eventId, name, seats, isCheckedIn, waitlistPosition } = guest;
  const mayWrite = can("participants:write");
  const words = element(
    "span",
    {},
    element("span", { className: "title", dir: "auto" }, name),
    element("span", { className: "detail", dir: "auto" }, joined(guest.email, guest.note)),
  );
  const checkbox = tick(
    { checked: isCheckedIn, disabled: !mayWrite && !can("checkin:write"), ariaLabel: name },
    (isChecked) => request("PATCH", `events/${eventId}/participants/${id}`, { isCheckedIn: isChecked }),
  );
  const main = waitlistPosition
    ? element(
        "div",
        { className: "guest" },
        element("span", { className: "position" }, `${waitlistPosition}.`),
        words,
      )
    : element("label", { className: "guest" }, checkbox, words);
  const edit = actionButton("Edit", name, async () => go(linkWith({ booking: id })));
  return row([main], [seats > 1 ? badge(counted(seats, "seat")) : "", mayWrite ? edit : ""]);
}

function searchField() {
  const input = element("input", {
    type: "search",
    dir: "auto",
    ariaLabel: "Find a guest",
    placeholder: "Find a guest",
    autocomplete: "off",
  });
  input.oninput = () => go(linkWith({ guest: input.value }), { replace: true });
  const draw = () => {
    if (input.value !== parameter("guest")) input.value = parameter("guest");
  };
  follow(input, ["address"], draw);
  draw();
  return input;
}

/** @param {string} path It is the path of the event's participants. */
export function guestLists(path) {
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
      emptyText: () => (parameter("guest") ? "Nobody matches." : emptyText),
      row: guestRow,
      pageSize: 100,
      onDraw,
    });
  const booked = list("booked", "Booked", "Nobody is booked yet.", (guests, hasMore) => {
    const isEveryone = guests.length > 0 && !hasMore && !parameter("guest");
    const here = seatsOf(guests.filter(({ isCheckedIn }) => isCheckedIn));
    tally.textContent = isEveryone ? `${here} of ${seatsOf(guests)} checked in` : "";
  });
  return {
    search: searchField(),
    booked: section("Booked", tally, booked),
    waiting: section("Waitlist", list("waiting", "Waitlist", "Nobody is waiting.")),
  };
}
