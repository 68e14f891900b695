// Shows one message in full, with its attempts.
/** @import { Attempt, Message } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { element, joined, line } from "../../shared/dom.js";
import { isNotFound } from "../../shared/problem.js";
import { request } from "../../shared/request.js";
import { alertLine } from "../../shared/states.js";
import { t } from "../../shared/words.js";
import { can, momentOf } from "../desk/desk.js";
import { coalesced, follow } from "../desk/live.js";
import { actionButton, destroy } from "../forms/actions.js";
import { openDialog } from "../forms/form.js";
import { liveList } from "../lists/list.js";
import { row } from "../lists/parts.js";
import { messageFacts, stateBadge, subjectOf } from "./row.js";

/** @param {Attempt} attempt */
function attemptRow({ startedAt, durationMs, status, error }) {
  const facts = joined(
    momentOf(startedAt),
    t("staff.messages.milliseconds", { number: durationMs }),
    status && t("staff.messages.status", { status }),
  );
  return row([line("text", error ?? t("staff.messages.delivered")), line("detail", facts)]);
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function openMessage(id, signal) {
  const path = `messages/${id}`;
  const summary = element("div", { className: "stack" });
  async function read() {
    /** @type {{ body: Message }} */
    const { body } = await request("GET", path);
    summary.replaceChildren(row(messageFacts(body), [stateBadge(body)]), line("note text", body.text));
    return body;
  }

  const message = await read();
  const attempts = liveList({
    label: t("staff.messages.attempts"),
    path: () => `${path}/attempts`,
    topics: ["message"],
    emptyText: t("staff.messages.noAttempts"),
    groupOf: () => t("staff.messages.attempts"),
    row: attemptRow,
  });
  const discard = async () => {
    if (await destroy(path, { question: t("staff.messages.deleteQuestion"), detail: subjectOf(message) }))
      close();
  };
  const buttons = element(
    "div",
    { className: "buttons" },
    button(t("staff.close"), () => close()),
    can("messages:write") ? actionButton(t("staff.delete"), "", discard, "destructive") : "",
  );
  const content = element("div", { className: "stack" }, summary, attempts, alertLine(), buttons);
  const { close, closed } = openDialog(message.title ?? t("staff.messages.message"), [content], signal);
  follow(
    summary,
    ["message"],
    coalesced(() => read().catch((error) => isNotFound(error) && close())),
  );
  return closed;
}
