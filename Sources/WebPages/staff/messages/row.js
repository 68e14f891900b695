/** @import { Message } from "../../types.js" */

import { joined, line } from "../../shared/dom.js";
import { request } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { can, momentOf, now } from "../desk/desk.js";
import { actionButton, excerpt } from "../forms/actions.js";
import { badge, itemButton, row } from "../lists/parts.js";

/**
 * Without `retry` the first failure is reported, which suits a person who is watching.
 * @param {string} id
 */
export async function sendAgain(id, retry = false) {
  /** @type {{ body: Message }} */
  const { body } = await request("POST", `messages/${id}/send`, { retry });
  return body;
}

/** @type {(message: Message) => string} */
export const subjectOf = ({ title, text }) => title ?? (excerpt(text.trim()) || t("staff.messages.empty"));

/**
 * A notice that is no longer true is a draft that cannot be sent.
 * @type {(message: Message) => boolean}
 */
const isOutdated = ({ state, lastError, view }) =>
  state === "draft" && lastError !== null && view.isSendingDisabled;

/** @param {Message} message */
export function stateBadge(message) {
  const { state, sendAt } = message;
  switch (state) {
    case "draft":
      return badge(isOutdated(message) ? t("staff.messages.outdated") : t("staff.messages.draft"));
    case "sending":
      return badge(
        sendAt && sendAt > now() ? t("staff.messages.scheduled") : t("staff.messages.sending"),
        "pending",
      );
    case "sent":
      return badge(t("staff.messages.sent"), "good");
    case "failed":
      return badge(t("staff.messages.failed"), "danger");
  }
}

/**
 * Says when and where a message goes, and what went wrong.
 * @param {Message} message
 */
export function messageFacts(message) {
  const retryAt = message.state === "sending" && message.lastError && message.nextAttemptAt;
  const facts = joined(
    momentOf(message.sentAt ?? message.sendAt ?? message.createdAt),
    message.channel !== "default" && message.channel,
    message.to,
    message.cause &&
      (message.cause.type === "todo.reminder" ? t("staff.messages.reminder") : t("staff.messages.notice")),
    retryAt && t("staff.messages.nextAttempt", { moment: momentOf(retryAt) }),
    isOutdated(message) && message.lastError,
  );
  return [line("detail", facts), line("error", (retryAt ? message.lastError : message.view.errorText) ?? "")];
}

/** @param {Message} message */
export function messageRow(message) {
  const { id, state, view } = message;
  const subject = subjectOf(message);
  const mayWrite = can("messages:write");
  return row(
    [itemButton(subject, "message", id), ...messageFacts(message)],
    [
      mayWrite && !view.isSendingDisabled
        ? actionButton(t("staff.messages.sendNow"), subject, () => sendNow(message))
        : "",
      mayWrite && state === "sending"
        ? actionButton(t("staff.cancel"), subject, () => request("POST", `messages/${id}/cancel`))
        : "",
      stateBadge(message),
    ],
  );
}

/** @param {Message} message */
async function sendNow({ id, sendAt }) {
  if (sendAt) await request("PATCH", `messages/${id}`, { sendAt: null });
  await sendAgain(id);
}
