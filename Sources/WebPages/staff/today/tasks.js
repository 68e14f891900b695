// What Today shows besides the events.

import { withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { can, zone } from "../desk/desk.js";
import { actionButton } from "../forms/actions.js";
import { sectionIfAny } from "../lists/list.js";
import { resendAll } from "../messages/channels.js";
import { messageRow } from "../messages/row.js";
import { todoRow } from "../todos/row.js";
import { checklist } from "./checklist.js";
import { warnings } from "./warnings.js";

/**
 * @param {string} label
 * @param {Record<string, string>} query
 */
function todos(label, query) {
  const path = () => withQuery("todos", { completed: "false", ...query, timeZone: zone });
  return sectionIfAny({ label, path, topics: ["todo"], row: todoRow, pageSize: 10 });
}

function failedMessages() {
  return sectionIfAny(
    {
      label: t("staff.today.failed"),
      path: () => "messages?state=failed",
      topics: ["message"],
      row: messageRow,
      pageSize: 5,
    },
    can("messages:write") ? actionButton(t("staff.today.resendAll"), "", resendAll, "quiet if-rows") : "",
  );
}

/** They stand above the events. */
export const notes = () => [...warnings(), checklist()].filter((node) => node instanceof Node);

export function tasks() {
  return [
    can("todos:read") && todos(t("staff.todos.overdue"), { dueBefore: "today", sort: "-dueDate" }),
    can("todos:read") &&
      todos(t("staff.today.dueToday"), { dueFrom: "today", dueBefore: "tomorrow", sort: "dueDate" }),
    can("messages:read") && failedMessages(),
  ].filter((node) => node instanceof Node);
}
