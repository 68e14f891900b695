/** @import { Booking } from "../types.js" */

import { confirmed } from "../shared/confirm.js";
import { button, seatStepper } from "../shared/controls.js";
import { announce, element } from "../shared/dom.js";
import { codeOf, isNotFound } from "../shared/problem.js";
import { request } from "../shared/request.js";
import { alertLine, attempt } from "../shared/states.js";
import { t } from "../shared/words.js";
import { LATE, seatCount } from "./event.js";
import { openMoveForm } from "./move-form.js";

/** @type {Record<string, string>} */
const reasons = {
  not_enough_seats: t("guest.change.tooFewSeats"),
  event_not_selectable: t("guest.form.isClosed"),
};

/**
 * Makes the form that changes a booking's seats, moves it or cancels it.
 * @param {Booking} booking
 * @param {string} path
 * @param {(booking: Booking | "cancelled" | "missing") => void} onChange A booking that is missing may still stand under a new link.
 */
export function changeForm(booking, path, onChange) {
  const seats = seatStepper();
  const alert = alertLine();
  const save = element("button", { className: "primary", hidden: true }, t("guest.change.seats"));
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
    const warning = { question: t("guest.change.lateSeats"), detail: LATE, yes: t("guest.change.giveBack") };
    if (seats.input.valueAsNumber < booking.seats && (await isLate()) && !(await confirmed(warning))) return;
    try {
      /** @type {{ body: Booking }} */
      const { body } = await request("PATCH", path, { seats: seats.input.valueAsNumber });
      onChange(body);
      announce(t("guest.change.changedTo", { seats: seatCount(body.seats) }));
    } catch (error) {
      if (isNotFound(error)) return onChange("missing");
      const reason = reasons[codeOf(error) ?? ""];
      throw reason
        ? new Error(t("guest.change.stillHave", { reason, seats: seatCount(booking.seats) }))
        : error;
    }
  }

  const isWaiting = booking.status === "waiting";
  const yes = isWaiting ? t("guest.change.leave") : t("guest.change.cancel");
  let hasLostReply = false;
  async function cancel() {
    const detail = isWaiting
      ? t("guest.change.placeMayGo")
      : t("guest.change.seatsMayGo", { count: booking.seats });
    const texts = (await isLate())
      ? { question: t("guest.change.lateQuestion"), detail: `${LATE} ${detail}` }
      : { question: isWaiting ? t("guest.change.leaveQuestion") : t("guest.change.cancelQuestion"), detail };
    if (!(await confirmed({ ...texts, yes }))) return;
    try {
      await request("DELETE", path);
      onChange("cancelled");
    } catch (error) {
      if (isNotFound(error)) return onChange(hasLostReply ? "cancelled" : "missing");
      // With no answer from Frontdesk itself, this try may have succeeded.
      hasLostReply ||= !codeOf(error);
      throw codeOf(error) === "event_not_selectable" ? new Error(t("guest.change.hasStarted")) : error;
    }
  }

  const leave = button(yes, () => attempt(leave, alert, cancel), "leave");
  const moved = (/** @type {Booking} */ changed) => {
    onChange(changed);
    announce(t("guest.move.done"));
  };
  const move = button(t("guest.move.title"), () =>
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
