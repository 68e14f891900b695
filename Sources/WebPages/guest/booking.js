/** @import { Booking } from "../types.js" */

import { button } from "../shared/controls.js";
import { element, joined, line } from "../shared/dom.js";
import { isNotFound } from "../shared/problem.js";
import { request, root } from "../shared/request.js";
import { alertLine, attempt, emptyState } from "../shared/states.js";
import { pageData, t } from "../shared/words.js";
import { momentIn } from "../shared/zoned.js";
import { link, secretIn } from "./address.js";
import { changeForm } from "./change-form.js";
import { eventFacts, LATE, seatCount, titleOf } from "./event.js";

const { desk } = pageData;

/** @type {(title: string, detail: string) => HTMLElement} */
export const ending = (title, detail) =>
  emptyState(title, line("", detail), link("book", t("guest.booking.seeAll"), "button"));

/** @param {Booking} booking */
function standing(booking) {
  const { event, status, waitlistPosition } = booking;
  if (event.isCancelled) return ["danger", t("guest.booking.eventCancelled"), event.cancelReason ?? ""];
  if (event.hasStarted) {
    const title = status === "booked" ? t("guest.booking.booked") : t("guest.booking.noSeat");
    return ["", title, t("guest.booking.unchangeable")];
  }
  if (status === "booked") return ["good", t("guest.booking.booked"), t("guest.booking.welcome")];
  return [
    "pending",
    t("guest.booking.position", { position: waitlistPosition }),
    desk.sendsEmail ? t("guest.booking.waitWithEmail") : t("guest.booking.waitWithoutEmail"),
  ];
}

/** @param {Booking} booking */
function deadlineOf({ cancelBy, isLate, event }) {
  if (isLate) return LATE;
  return cancelBy ? t("guest.event.cancelBy", { moment: momentIn(cancelBy, event.timeZone) }) : "";
}

/** @param {string} path */
export function ownLink(path) {
  const { href } = new URL(path, root);
  const anchor = element("a", { href }, href);
  const alert = alertLine();
  const copy = button(t("guest.booking.copyLink"), () =>
    attempt(copy, alert, async () => {
      await navigator.clipboard.writeText(anchor.href);
      copy.textContent = t("guest.booking.copied");
    }),
  );
  // Plain HTTP has no clipboard.
  copy.hidden = !navigator.clipboard;
  const news = desk.sendsEmail ? t("guest.booking.newsByEmail") : t("guest.booking.newsHere");
  const advice = line("detail", t("guest.booking.saveLink", { news }));
  return element("div", { className: "card stack" }, advice, anchor, alert, copy);
}

/**
 * @param {Booking} booking
 * @param {(view: HTMLElement) => void} show Replaces the view after a change.
 */
export function bookingView(booking, show) {
  const [tone, title, detail] = standing(booking);
  const secret = secretIn(booking.url);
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
    const farewell =
      booking.status === "booked" ? t("guest.booking.isCancelled") : t("guest.booking.leftWaitlist");
    const form = changeForm(booking, path, (changed) => {
      if (changed === "missing") return show(missingView());
      show(
        changed === "cancelled" ? ending(farewell, t("guest.booking.farewell")) : bookingView(changed, show),
      );
    });
    if (!booking.event.isCancelled) {
      ticket.append(
        line("detail", deadlineOf(booking)),
        element(
          "a",
          { href: new URL(`${path}/calendar.ics`, root).href, className: "button" },
          t("guest.booking.addToCalendar"),
        ),
      );
      view.append(ownLink(`book/${secret}`));
    }
    view.append(form);
  }
  if (booking.allDatesUrl)
    view.append(link(`book/dates/${secretIn(booking.allDatesUrl)}`, t("guest.booking.allDates"), "button"));
  view.append(link("book", t("guest.booking.seeAll"), "back"));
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
    return missingView();
  }
}

export function missingView() {
  return ending(t("guest.booking.missing"), t("guest.booking.missingWhy"));
}
