// Each way to cancel or delete says whom it affects, asks first, and resolves to whether it was done.

import { field } from "../../shared/controls.js";
import { announce, joined, line } from "../../shared/dom.js";
import { request } from "../../shared/request.js";
/** @import { DeskEvent, Series } from "../../types.js" */
import { t } from "../../shared/words.js";
import { go, linkTo, parameter } from "../address.js";
import { formDialog } from "../forms/form.js";
import { tellingSwitch } from "../forms/telling.js";
import { clashText } from "./clashes.js";
import { affectedDates, confirmEffect, consequences, effectOf } from "./effect.js";
import { titleOf, whenOf } from "./row.js";

/**
 * @param {DeskEvent} event
 * @param {AbortSignal} signal
 */
export async function cancelEvent(event, signal) {
  const path = `events/${event.id}`;
  const effect = await effectOf(path, { cancel: true });
  const told = consequences(effect) || t("staff.effect.nobody");
  const reason = field(t("staff.events.reason"), { name: "reason" });
  const telling = tellingSwitch(effect.noticeCount > 0);
  const reply = await formDialog({
    title: t("staff.events.cancelQuestion"),
    content: [
      line("detail", joined(titleOf(event), whenOf(event))),
      reason.node,
      line("note pending", t("staff.events.final", { consequences: told })),
      affectedDates(effect),
      line("note pending text", clashText(effect.clashes)),
      telling.node,
    ],
    submit: t("staff.events.cancel"),
    dismiss: t("staff.keep"),
    save: () => request("POST", telling.addTo(`${path}/cancel`), { reason: reason.input.value || null }),
    signal,
  });
  if (reply) announce(t("staff.events.wasCancelled"));
  return Boolean(reply);
}

/** @param {DeskEvent} event */
export async function deleteEvent({ id }) {
  const path = `events/${id}`;
  // Someone may have booked while the form was open.
  /** @type {{ body: DeskEvent }} */
  const { body: event } = await request("GET", path);
  const hasGuests = event.participantCount + event.waitingCount > 0;
  const texts = {
    question: hasGuests ? t("staff.events.deleteBookedQuestion") : t("staff.events.deleteQuestion"),
    detail: joined(titleOf(event), whenOf(event)),
    yes: t("staff.delete"),
  };
  const isGone = await confirmEffect(await effectOf(path, { cancel: true }), texts, (addTo) =>
    request("DELETE", addTo(path, { force: hasGuests ? "true" : "" })),
  );
  if (isGone) announce(t("staff.deleted"));
  // The event's door list no longer exists.
  if (isGone && parameter("id") === id) go(linkTo("events"), { replace: true });
  return isGone;
}

/** @param {Series} series */
export async function deleteSeries(series) {
  const path = `series/${series.id}`;
  const texts = {
    question: t("staff.events.deleteSeriesQuestion"),
    detail: t("staff.events.pastStay", { title: titleOf(series) }),
    yes: t("staff.delete"),
  };
  const isGone = await confirmEffect(await effectOf(path, { delete: true }), texts, (addTo) =>
    request("DELETE", addTo(path)),
  );
  if (isGone) announce(t("staff.deleted"));
  return isGone;
}
