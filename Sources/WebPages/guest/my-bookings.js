// A guest's own page, and the form that has its link sent to her.
/** @import { Booking, GuestPage } from "../types.js" */

import { field } from "../shared/controls.js";
import { element, joined, line } from "../shared/dom.js";
import { complaintsOf, isNotFound } from "../shared/problem.js";
import { request } from "../shared/request.js";
import { alertLine, attempt, emptyState } from "../shared/states.js";
import { link, secretOf } from "./booking.js";
import { introduce } from "./booking-form.js";
import { badge, dayOf, rowContent, seatCount, timesOf } from "./event.js";
import { timetable } from "./timetable.js";

/** @param {string} advice */
export function linkForm(advice = "We send you a link to all your coming bookings. You need no password.") {
  const email = field("E-mail", { name: "email", type: "email", autocomplete: "email", required: true });
  const alert = alertLine();
  const submit = element("button", { className: "primary" }, "Send me the link");
  const heading = element("h2", { tabIndex: -1 }, "My bookings");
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
      const [{ field, message }] = complaintsOf(error);
      if (field !== "email") throw error;
      return email.complain(message.replace(/^\S+/, "This"));
    }
    const news = `If ${email.input.value} has booked with us, the link is on its way. Any link from the last 30 days works too.`;
    const sent = emptyState("Check your e-mail", line("", news));
    form.replaceWith(sent);
    sent.querySelector("h2")?.focus();
  }

  form.onsubmit = (submission) => {
    submission.preventDefault();
    attempt(submit, alert, ask);
  };
  return element("div", { className: "stack" }, form, link("book", "See all events", "back"));
}

/** @param {Booking} booking */
function bookingRow(booking) {
  const { event, status, seats } = booking;
  const state = event.isCancelled
    ? badge("Cancelled", "danger")
    : status === "booked"
      ? badge(seats > 1 ? seatCount(seats) : "Booked", "good")
      : badge("Waitlist", "pending");
  const row = link(`book/${secretOf(booking)}`, "", "event");
  row.append(...rowContent(event, joined(dayOf(event), timesOf(event)), state));
  return element("li", {}, row);
}

/**
 * @param {string} secret
 * @param {(booking: Booking) => void} onBooked
 */
export async function myBookings(secret, onBooked) {
  /** @type {GuestPage} */
  let guest;
  try {
    ({ body: guest } = await request("GET", `public/guests/${secret}`));
  } catch (error) {
    if (!isNotFound(error)) throw error;
    return linkForm("This link has expired, or is incomplete. We can send you a new one.");
  }
  introduce(guest);
  const bookings =
    guest.bookings.length > 0
      ? element("ul", { className: "card" }, ...guest.bookings.map(bookingRow))
      : line("note", "You have no coming bookings.");
  return element(
    "div",
    { className: "stack" },
    element(
      "div",
      {},
      element("h2", { tabIndex: -1 }, "My bookings"),
      line("detail", joined(guest.name, guest.email)),
    ),
    element("section", { ariaLabel: "My bookings" }, bookings),
    element("h2", { className: "next-part" }, "Book again"),
    await timetable(onBooked),
  );
}
