// A guest's own page, and the form that has its link sent to her.
/** @import { Booking, Enrolment, GuestPage } from "../types.js" */

import { field } from "../shared/controls.js";
import { element, joined, line } from "../shared/dom.js";
import { faultsOf, isNotFound, wordingOf } from "../shared/problem.js";
import { request } from "../shared/request.js";
import { alertLine, attempt, emptyState } from "../shared/states.js";
import { t } from "../shared/words.js";
import { link } from "./address.js";
import { introduce } from "./booking-form.js";
import { bookingRow } from "./enrolment.js";
import { timetable } from "./timetable.js";

/** @param {string} advice */
export function linkForm(advice = t("guest.mine.advice")) {
  const email = field(t("guest.form.email"), {
    name: "email",
    type: "email",
    autocomplete: "email",
    required: true,
  });
  const alert = alertLine();
  const submit = element("button", { className: "primary" }, t("guest.mine.send"));
  const heading = element("h2", { tabIndex: -1 }, t("guest.mine.title"));
  const form = element(
    "form",
    { className: "card stack" },
    heading,
    line("detail", advice),
    email.node,
    alert,
    submit,
  );

  async function ask() {
    try {
      await request("POST", "public/guests/link", { email: email.input.value });
    } catch (error) {
      const [fault] = faultsOf(error);
      if (!fault) throw error;
      return email.complain(wordingOf(fault, email.label));
    }
    const news = t("guest.mine.sent", { email: email.input.value });
    const sent = emptyState(t("guest.mine.check"), line("", news));
    form.replaceWith(sent);
    sent.querySelector("h2")?.focus();
  }

  form.onsubmit = (submission) => {
    submission.preventDefault();
    attempt(submit, alert, ask);
  };
  return element("div", { className: "stack" }, form, link("book", t("guest.booking.seeAll"), "back"));
}

/**
 * @param {string} secret
 * @param {(made: Booking | Enrolment) => void} onBooked
 */
export async function myBookings(secret, onBooked) {
  /** @type {GuestPage} */
  let guest;
  try {
    ({ body: guest } = await request("GET", `public/guests/${secret}`));
  } catch (error) {
    if (!isNotFound(error)) throw error;
    return linkForm(t("guest.mine.expired"));
  }
  introduce(guest);
  const bookings =
    guest.bookings.length > 0
      ? element("ul", { className: "card" }, ...guest.bookings.map(bookingRow))
      : line("note", t("guest.mine.none"));
  return element(
    "div",
    { className: "stack" },
    element(
      "div",
      {},
      element("h2", { tabIndex: -1 }, t("guest.mine.title")),
      line("detail", joined(guest.name, guest.email)),
    ),
    element("section", { ariaLabel: t("guest.mine.title") }, bookings),
    element("h2", { className: "next-part" }, t("guest.mine.again")),
    await timetable(onBooked),
  );
}
