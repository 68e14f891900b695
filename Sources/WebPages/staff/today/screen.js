// Shows what needs attention today.

import { element } from "../../shared/dom.js";
import { withQuery } from "../../shared/request.js";
import { can, zone } from "../desk/desk.js";
import { follow } from "../desk/live.js";
import { dayName, today } from "../desk/wall-clock.js";
import { eventRow } from "../events/row.js";
import { actionButton } from "../forms/actions.js";
import { liveList } from "../lists/list.js";
import { screenHeader, section } from "../lists/parts.js";
import { resendAll } from "../messages/channels.js";
import { messageRow } from "../messages/row.js";
import { todoRow } from "../todos/row.js";
import { checklist } from "./checklist.js";
import { warnings } from "./warnings.js";

/** @type {(path: string, query: Record<string, string>) => string} */
const inZone = (path, query) => withQuery(path, { ...query, timeZone: zone });

function events() {
  const label = "Events";
  const path = () => inZone("events", { endsAfter: "today", before: "tomorrow" });
  return section(
    label,
    liveList({ label, path, topics: ["event"], emptyText: "No events today.", row: eventRow }),
  );
}

/**
 * @param {string} label
 * @param {Record<string, string>} query
 * @param {string} emptyText
 */
function todos(label, query, emptyText) {
  const path = () => inZone("todos", { completed: "false", ...query });
  return section(label, liveList({ label, path, topics: ["todo"], emptyText, row: todoRow, pageSize: 10 }));
}

function failedMessages() {
  const label = "Failed messages";
  const emptyText = "No message has failed.";
  const path = () => "messages?state=failed";
  return section(
    label,
    liveList({ label, path, topics: ["message"], emptyText, row: messageRow, pageSize: 5 }),
    can("messages:write") ? actionButton("Send all again", "", resendAll, "quiet if-rows") : "",
  );
}

export function todayScreen() {
  const date = element("p", { className: "detail date" });
  const drawDate = () => date.replaceChildren(dayName(today(), "long"));
  follow(date, [], drawDate);
  drawDate();
  const sections = [
    ...warnings(),
    checklist(),
    can("events:read") && events(),
    can("todos:read") && todos("Overdue", { dueBefore: "today", sort: "-dueDate" }, "Nothing is overdue."),
    can("todos:read") &&
      todos(
        "Due today",
        { dueFrom: "today", dueBefore: "tomorrow", sort: "dueDate" },
        "Nothing is due today.",
      ),
    can("messages:read") && failedMessages(),
  ];
  return [screenHeader("Today", date), ...sections.filter((node) => node instanceof Node)];
}
