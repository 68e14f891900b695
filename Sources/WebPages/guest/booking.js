/** @import { Booking } from "../types.js" */

import { button } from "../shared/controls.js";
import { element, joined, line } from "../shared/dom.js";
import { isNotFound } from "../shared/problem.js";
import { request, root } from "../shared/request.js";
import { alertLine, attempt, emptyState } from "../shared/states.js";
import { momentIn } from "../shared/zoned.js";
import { changeForm } from "./change-form.js";
import { desk } from "./desk.js";
import { eventFacts, LATE, seatCount, titleOf } from "./event.js";

/** @type {(path: string, text: string, className?: string) => HTMLAnchorElement} */
export const link = (path, text, className = "") =>
  element("a", { href: new URL(path, root).href, className }, text);

/** @type {(title: string, detail: string) => HTMLElement} */
const ending = (title, detail) =>
  emptyState(title, line("", detail), link("book", "See all events", "button"));

/** @type {(booking: Booking) => string} */
export const secretOf = ({ url }) => url.slice(url.lastIndexOf("/") + 1);

/** @param {Booking} booking */
function standing(booking) {
  const { event, status, waitlistPosition } = booking;
  if (event.isCancelled) return ["danger", "This event is cancelled", event.cancelReason ?? ""];
  if (event.hasStarted) {
    const title = status === "booked" ? "You are booked" : "No seat came free";
    return ["", title, "The event has started, so nothing can be changed."];
  }
  if (status === "booked") return ["good", "You are booked", "We look forward to seeing you."];
  return [
    "pending",
    `You are number ${waitlistPosition} on the waitlist`,
    desk.sendsEmail
      ? "If seats come free, we book you and tell you by e-mail."
      : "If seats come free, we book you. Check this page to find out.",
  ];
}

/** @param {Booking} booking */
function deadlineOf({ cancelBy, isLate, event }) {
  if (isLate) return LATE;
  return cancelBy ? `Free cancellation until ${momentIn(cancelBy, event.timeZone)}.` : "";
}

/** @param {string} secret */
function ownLink(secret) {
  const anchor = link(`book/${secret}`, "");
  anchor.textContent = anchor.href;
  const alert = alertLine();
  const copy = button("Copy link", () =>
    attempt(copy, alert, async () => {
      await navigator.clipboard.writeText(anchor.href);
      copy.textContent = "Copied";
    }),
  );
  // Plain HTTP has no clipboard.
  copy.hidden = !navigator.clipboard;
  const news = desk.sendsEmail
    ? "We tell you of any change by e-mail."
    : "It always shows the latest time and place.";
  const advice = line("detail", `Save this link. Whoever has it can change or cancel the booking. ${news}`);
  return element("div", { className: "card stack" }, advice, anchor, alert, copy);
}

/**
 * @param {Booking} booking
 * @param {(view: HTMLElement) => void} show Replaces the view after a change.
 */
export function bookingView(booking, show) {
  const [tone, title, detail] = standing(booking);
  const secret = secretOf(booking);
  const ticket = element(
    "div",
    { className: "card stack" },
    element(
      "header",
      { className: `note ${tone}` },
      element("h2", { tabIndex: -1 }, title),
      line("", detail),
    ),
    element("div", {}, element("h3", { dir: "auto" }, titleOf(booking.event)), eventFacts(booking.event)),
    element(
      "div",
      { className: "party" },
      line("", booking.name),
      line("detail", joined(seatCount(booking.seats), booking.email)),
    ),
  );
  const view = element("div", { className: "stack booking" }, ticket);
  if (!booking.event.hasStarted) {
    const path = `public/bookings/${secret}`;
    const farewell = booking.status === "booked" ? "Your booking is cancelled" : "You have left the waitlist";
    const form = changeForm(booking, path, (changed) =>
      show(changed ? bookingView(changed, show) : ending(farewell, "We hope to see you another time.")),
    );
    if (!booking.event.isCancelled) {
      ticket.append(
        line("detail", deadlineOf(booking)),
        link(`${path}/calendar.ics`, "Add to calendar", "button"),
      );
      view.append(ownLink(secret));
    }
    view.append(form);
  }
  view.append(link("book", "See all events", "back"));
  return view;
}

/**
 * @param {string} secret
 * @param {(view: HTMLElement) => void} show
 */
export async function findBooking(secret, show) {
  try {
    /** @type {{ body: Booking }} */
    const { body } = await request("GET", `public/bookings/${secret}`);
    return bookingView(body, show);
  } catch (error) {
    if (!isNotFound(error)) throw error;
    return ending("There is no such booking", "It may have been cancelled, or the link may be incomplete.");
  }
}
