/** @import { Guest } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { element, joined, line } from "../../shared/dom.js";
import { withQuery } from "../../shared/request.js";
import { go, linkTo, linkWith, parameter } from "../address.js";
import { can } from "../desk/desk.js";
import { filterSearch } from "../forms/fields.js";
import { liveList } from "../lists/list.js";
import { badge, row, screenHeader } from "../lists/parts.js";
import { counted } from "../lists/row-parts.js";

/** @param {Guest} guest */
export function countBadges({ bookingCount, lateCount, noShowCount }) {
  return [
    lateCount > 0 ? badge(`${lateCount} late`, "pending") : "",
    noShowCount > 0 ? badge(counted(noShowCount, "no-show"), "danger") : "",
    badge(counted(bookingCount, "booking")),
  ];
}

/** @param {Guest} guest */
export function guestRow(guest) {
  const { id, name, email, phone } = guest;
  const title = element(
    "a",
    { className: "title", dir: "auto", href: linkTo("guest", { id }) },
    name ?? email,
  );
  return row([title, line("detail", joined(name && email, phone))], countBadges(guest));
}

export function guestsScreen() {
  const list = liveList({
    label: "Guests",
    path: () => withQuery("guests", { q: parameter("q").trim() }),
    topics: ["guest", "participant", "cancellation"],
    emptyText: () =>
      parameter("q") ? "Nobody matches." : "Whoever books with an e-mail address is listed here.",
    row: guestRow,
    pageSize: 50,
  });
  const add = button("New guest", () => go(linkWith({ person: "new" })), "primary");
  return [
    screenHeader("Guests", can("participants:write") ? add : ""),
    filterSearch("Find by name, e-mail, phone or note", "q"),
    list,
  ];
}
