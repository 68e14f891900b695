// Each way to cancel or delete says whom it affects, asks first, and resolves to whether it was done.
/** @import { DeskEvent, Preview, Series } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { announce, joined, line } from "../../shared/dom.js";
import { request, withQuery } from "../../shared/request.js";
import { go, linkTo, parameter } from "../address.js";
import { destroy } from "../forms/actions.js";
import { formDialog } from "../forms/form.js";
import { counted } from "../lists/row-parts.js";
import { titleOf, whenOf } from "./row.js";

/**
 * @param {string} path
 * @param {object} change
 */
export async function previewOf(path, change) {
  /** @type {{ body: Preview }} */
  const { body } = await request("POST", `${path}/preview`, change);
  return body;
}

/**
 * Says whom a change notifies and what it deletes. The text is empty if it does neither.
 * @param {Preview} preview
 */
export function consequences({ noticeCount, deletedCount, detachedCount }) {
  const sentences = [
    noticeCount && `${counted(noticeCount, "guest")} will be told.`,
    deletedCount && `${counted(deletedCount, "coming event")} will be deleted.`,
    detachedCount &&
      `${counted(detachedCount, "event")} with bookings will be cancelled, and leave the series.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {DeskEvent} event
 * @param {AbortSignal} signal
 */
export async function cancelEvent(event, signal) {
  const path = `events/${event.id}`;
  const told = consequences(await previewOf(path, { cancel: true })) || "Nobody will be told.";
  const reason = field("Reason (optional)", { name: "reason" });
  const reply = await formDialog({
    title: "Cancel this event?",
    content: [
      line("detail", joined(titleOf(event), whenOf(event))),
      reason.node,
      line("note pending", `${told} This cannot be undone.`),
    ],
    submit: "Cancel event",
    dismiss: "Keep",
    save: () => request("POST", `${path}/cancel`, { reason: reason.input.value || null }),
    signal,
  });
  if (reply) announce("Event cancelled.");
  return Boolean(reply);
}

/** @param {DeskEvent} event */
export async function deleteEvent({ id }) {
  // Someone may have booked while the form was open.
  /** @type {{ body: DeskEvent }} */
  const { body: event } = await request("GET", `events/${id}`);
  const hasGuests = event.participantCount + event.waitingCount > 0;
  const told =
    hasGuests && (consequences(await previewOf(`events/${id}`, { cancel: true })) || "Nobody will be told.");
  const isGone = await destroy(withQuery(`events/${id}`, { force: hasGuests ? "true" : "" }), {
    question: hasGuests ? "Delete this event and its bookings?" : "Delete this event?",
    detail: `${joined(titleOf(event), whenOf(event))}.${told ? ` ${told}` : ""}`,
  });
  // The event's door list no longer exists.
  if (isGone && parameter("id") === id) go(linkTo("events"), { replace: true });
  return isGone;
}

/** @param {Series} series */
export async function deleteSeries(series) {
  const path = `series/${series.id}`;
  const detail = `${titleOf(series)}: ${consequences(await previewOf(path, { delete: true }))} Past events stay.`;
  return destroy(path, { question: "Delete this series?", detail });
}
