// The history of messages, each with its attempts.
import { post, remove } from "./api.js";
import { confirmed } from "./confirm.js";
import { formatted } from "./dates.js";
import {
  announce,
  byId,
  deleteButton,
  element,
  errorLine,
  excerpt,
  joined,
  line,
  nameButtons,
  rowButton,
} from "./dom.js";
import { by, foldedList, LiveList } from "./list.js";

/** @import { Row } from "./list.js" */
/** @import { Attempt, Message } from "./types.js" */

const STATE_NAMES = { draft: "Draft", sending: "Sending", sent: "Sent", failed: "Failed" };
const oldestFirst = by("id");

/** @type {LiveList<Message>} */
export const messages = new LiveList({
  path: "messages",
  label: "Messages",
  emptyText: "No messages yet.",
  compare: (a, b) => oldestFirst(b, a),
  makeRow: messageRow,
});
byId("send").append(messages.node);

/** A person is watching, so the first failure is reported instead of being retried for hours. */
export const WATCHED = { retry: false };

/** @param {string} id */
export function sendAgain(id) {
  return messages.adopt(post(`messages/${id}/send`, WATCHED));
}

/** @param {Message} message */
async function deleteMessage({ id, text }) {
  const detail = excerpt(text);
  if (!(await confirmed({ question: "Delete this message?", detail, yes: "Delete" }))) return;
  await messages.drop(id, remove(`messages/${id}`));
  announce("Message deleted.");
}

/** @returns {Row<Attempt>} */
function attemptRow() {
  const outcome = line("text");
  const facts = line("facts");
  /** @param {Attempt} attempt */
  const draw = ({ startedAt, durationMs, status, error }) => {
    outcome.textContent = error ?? "Delivered";
    facts.textContent = joined(
      formatted(startedAt, "second"),
      `${durationMs} ms`,
      status && `HTTP ${status}`,
    );
  };
  return { node: element("li", {}, element("div", {}, outcome, facts)), draw };
}

/**
 * @param {string} id
 * @returns {Row<Message>}
 */
function messageRow(id) {
  const text = line("text");
  const badge = element("span", { className: "badge" });
  const facts = line("facts");
  const lastError = line("facts");
  const errors = errorLine();
  const send = rowButton("Send now", errors, () => sendAgain(id));
  const cancel = rowButton("Cancel", errors, () => messages.adopt(post(`messages/${id}/cancel`)));
  const discard = deleteButton(errors, () => messages.withResource(id, deleteMessage));
  const attempts = foldedList({
    path: `messages/${id}/attempts`,
    label: "Attempts",
    emptyText: "No delivery attempts.",
    makeRow: attemptRow,
  });
  const node = element(
    "li",
    {},
    element("div", { className: "headline" }, text, badge),
    facts,
    lastError,
    element("div", { className: "foot" }, attempts.node, element("div", {}, send, cancel, discard)),
    errors,
  );

  /** @param {Message} message */
  function draw(message) {
    const retryAt = message.state === "sending" && message.lastError && message.nextAttemptAt;
    text.textContent = message.text.trim() ? message.text : "Empty draft";
    badge.textContent = STATE_NAMES[message.state];
    badge.dataset.tone = message.state;
    facts.textContent = joined(
      formatted(message.sentAt ?? message.createdAt),
      retryAt && `next attempt ${formatted(retryAt)}`,
    );
    lastError.textContent = retryAt ? message.lastError : message.view.errorText;
    send.hidden = message.view.isSendingDisabled;
    cancel.hidden = message.state !== "sending";
    nameButtons(excerpt(text.textContent), send, cancel, discard);
    attempts.draw(message.attemptCount);
  }
  return { node, draw };
}
