/** @import { Booking } from "../types.js" */

import { confirmed } from "../shared/confirm.js";
import { button, stepper } from "../shared/controls.js";
import { announce, element } from "../shared/dom.js";
import { codeOf, isNotFound } from "../shared/problem.js";
import { request } from "../shared/request.js";
import { alertLine, attempt } from "../shared/states.js";
import { LATE, seatCount } from "./event.js";
import { openMoveForm } from "./move-form.js";

/** @type {Record<string, string>} */
const reasons = {
  not_enough_seats: "There are not enough free seats.",
  event_not_selectable: "Booking is closed for this event.",
};

/**
 * Makes the form that changes a booking's seats, moves it or cancels it.
 * @param {Booking} booking
 * @param {string} path
 * @param {(booking: Booking | null) => void} onChange It is called with null once the booking is gone.
 */
export function changeForm(booking, path, onChange) {
  const seats = stepper("Seats", "seats");
  const alert = alertLine();
  const save = element("button", { className: "primary", hidden: true }, "Change seats");
  seats.input.valueAsNumber = booking.seats;
  // Staff may have made the party larger than a guest could.
  seats.input.max = String(Math.max(booking.event.maxPartySize, booking.seats));
  seats.node.hidden = seats.input.max === "1";
  seats.input.oninput = () => {
    save.hidden = seats.input.valueAsNumber === booking.seats;
  };

  /** The page may have been open since before the deadline. A failure shows with the change itself. */
  async function isLate() {
    /** @type {Promise<{ body: Booking }>} */
    const reply = request("GET", path);
    return reply.then(
      ({ body }) => body.isLate,
      () => booking.isLate,
    );
  }

  async function resize() {
    const warning = { question: "Give back seats late?", detail: LATE, yes: "Give them back" };
    if (seats.input.valueAsNumber < booking.seats && (await isLate()) && !(await confirmed(warning))) return;
    try {
      /** @type {{ body: Booking }} */
      const { body } = await request("PATCH", path, { seats: seats.input.valueAsNumber });
      onChange(body);
      announce(`Changed to ${seatCount(body.seats)}.`);
    } catch (error) {
      if (isNotFound(error)) return onChange(null);
      const reason = reasons[codeOf(error) ?? ""];
      throw reason ? new Error(`${reason} You still have ${seatCount(booking.seats)}.`) : error;
    }
  }

  const isWaiting = booking.status === "waiting";
  const yes = isWaiting ? "Leave the waitlist" : "Cancel booking";
  async function cancel() {
    const detail = `Your ${isWaiting ? "place" : seatCount(booking.seats)} may go to someone else.`;
    const texts = (await isLate())
      ? { question: "Cancel late?", detail: `${LATE} ${detail}` }
      : { question: `${yes}?`, detail };
    if (!(await confirmed({ ...texts, yes }))) return;
    await request("DELETE", path).catch((error) => {
      // An earlier try may have succeeded although its reply was lost.
      if (isNotFound(error)) return;
      throw codeOf(error) === "event_not_selectable" ? new Error("The event has started.") : error;
    });
    onChange(null);
  }

  const leave = button(yes, () => attempt(leave, alert, cancel), "leave");
  const moved = (/** @type {Booking} */ changed) => {
    onChange(changed);
    announce("Your booking has been moved.");
  };
  const move = button("Move to another date", () =>
    attempt(move, alert, () => openMoveForm(booking, path, moved)),
  );
  move.hidden = !booking.isMovable;
  const form = element("form", { className: "card stack" }, seats.node, alert, save, move, leave);
  form.onsubmit = (submission) => {
    submission.preventDefault();
    if (!save.hidden) attempt(save, alert, resize);
  };
  return form;
}
