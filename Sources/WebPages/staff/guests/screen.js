/** @import { Guest } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { element, joined, line } from "../../shared/dom.js";
import { withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { go, linkTo, linkWith, parameter } from "../address.js";
import { can } from "../desk/desk.js";
import { filterSearch } from "../forms/fields.js";
import { liveList } from "../lists/list.js";
import { badge, row, screenHeader } from "../lists/parts.js";

/** @param {Guest} guest */
export function countBadges({ bookingCount, lateCount, noShowCount }) {
  return [
    lateCount > 0 ? badge(t("staff.guests.lateCount", { number: lateCount }), "pending") : "",
    noShowCount > 0 ? badge(t("staff.guests.noShows", { count: noShowCount }), "danger") : "",
    badge(t("staff.guests.bookings", { count: bookingCount })),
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
    label: t("staff.guests.title"),
    path: () => withQuery("guests", { q: parameter("q").trim() }),
    topics: ["guest", "participant", "cancellation"],
    emptyText: () => (parameter("q") ? t("staff.guests.noMatch") : t("staff.guests.none")),
    row: guestRow,
    pageSize: 50,
  });
  const add = button(t("staff.guests.new"), () => go(linkWith({ person: "new" })), "primary");
  return [
    screenHeader(
      t("staff.guests.title"),
      ...(can("participants:write")
        ? [button(t("staff.import.title"), () => go(linkTo("import", { kind: "guests" }))), add]
        : []),
    ),
    filterSearch(t("staff.guests.find"), "q"),
    list,
  ];
}
