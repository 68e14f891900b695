// Shows the dates that were booked together: a course, or a regular's next ones.

import { confirmed } from "../shared/confirm.js";
import { button } from "../shared/controls.js";
import { element, joined, line } from "../shared/dom.js";
import { isNotFound } from "../shared/problem.js";
import { request } from "../shared/request.js";
import { alertLine, attempt } from "../shared/states.js";
/** @import { Booking, Enrolment } from "../types.js" */
import { t } from "../shared/words.js";
import { link, secretIn } from "./address.js";
import { ending, missingView, ownLink } from "./booking.js";
import { badge, dayOf, LATE, rowContent, seatCount, timesOf } from "./event.js";

/**
 * Makes a row that leads to the booking's own page.
 * @param {Booking} booking
 */
export function bookingRow({ url, event, status, seats }) {
  const state = event.isCancelled
    ? badge(t("guest.event.cancelled"), "danger")
    : status === "booked"
      ? badge(seats > 1 ? seatCount(seats) : t("guest.event.booked"), "good")
      : badge(t("guest.event.waitlist"), "pending");
  const row = link(`book/${secretIn(url)}`, "", "event");
  row.append(...rowContent({ ...event, isCourse: false }, joined(dayOf(event), timesOf(event)), state));
  return element("li", {}, row);
}

/**
 * @param {Enrolment} enrolment
 * @param {(view: HTMLElement) => void} show Replaces the view after a change.
 */
export function enrolmentView({ url, status, bookings }, show) {
  const path = `public/enrolments/${secretIn(url)}`;
  const count = bookings.filter(({ event }) => !event.isCancelled).length;
  const [tone, title, detail] =
    count === 0
      ? ["danger", t("guest.dates.areCancelled"), ""]
      : status === "booked"
        ? ["good", t("guest.dates.booked", { count }), t("guest.dates.giveUpOne")]
        : ["pending", t("guest.dates.waiting"), t("guest.dates.waitingAdvice")];

  async function cancel() {
    // The page may have been open since before a deadline.
    /** @type {{ body: Enrolment }} */
    const { body } = await request("GET", path);
    const isLate = body.bookings.some((booking) => booking.isLate && !booking.event.hasStarted);
    const texts = {
      question: t("guest.dates.cancelQuestion"),
      detail: isLate ? LATE : t("guest.dates.seatsMayGo"),
    };
    if (!(await confirmed({ ...texts, yes: t("guest.dates.cancel") }))) return;
    await request("DELETE", path);
    show(ending(t("guest.booking.isCancelled"), t("guest.booking.farewell")));
  }
  const alert = alertLine();
  const leave = button(t("guest.dates.cancel"), () => attempt(leave, alert, cancel), "leave");
  leave.hidden = bookings.every(({ event }) => event.hasStarted);

  return element(
    "div",
    { className: "stack booking" },
    element(
      "header",
      { className: `note ${tone}` },
      element("h2", { tabIndex: -1 }, title),
      line("", detail),
    ),
    element(
      "section",
      { ariaLabel: t("guest.form.dates") },
      element("ul", { className: "card" }, ...bookings.map(bookingRow)),
    ),
    ownLink(`book/dates/${secretIn(url)}`),
    alert,
    leave,
    link("book", t("guest.booking.seeAll"), "back"),
  );
}

/**
 * @param {string} secret
 * @param {(view: HTMLElement) => void} show
 */
export async function findEnrolment(secret, show) {
  try {
    /** @type {{ body: Enrolment }} */
    const { body } = await request("GET", `public/enrolments/${secret}`);
    return enrolmentView(body, show);
  } catch (error) {
    if (!isNotFound(error)) throw error;
    return missingView();
  }
}
