// Shows what needs attention today.

import { element, line } from "../../shared/dom.js";
import { withQuery } from "../../shared/request.js";
/** @import { ListOptions } from "../lists/list.js" */
import { t } from "../../shared/words.js";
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

/**
 * Makes a section that shows only while it has rows, or cannot be read.
 * @template {object} T
 * @param {Omit<ListOptions<T>, "emptyText">} options
 * @param {...(Node | string)} actions
 */
function ifAny(options, ...actions) {
  return Object.assign(section(options.label, liveList({ ...options, emptyText: "" }), ...actions), {
    className: "if-any",
  });
}

function events() {
  const path = () => inZone("events", { endsAfter: "today", before: "tomorrow" });
  return ifAny({ label: t("staff.events.title"), path, topics: ["event"], row: eventRow });
}

/**
 * @param {string} label
 * @param {Record<string, string>} query
 */
function todos(label, query) {
  const path = () => inZone("todos", { completed: "false", ...query });
  return ifAny({ label, path, topics: ["todo"], row: todoRow, pageSize: 10 });
}

function failedMessages() {
  return ifAny(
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

export function todayScreen() {
  const date = element("p", { className: "detail date" });
  const drawDate = () => date.replaceChildren(dayName(today(), "long"));
  follow(date, [], drawDate);
  drawDate();
  // The events are read first, since a browser makes only six requests at a time.
  const planned = can("events:read") && events();
  const sections = [
    ...warnings(),
    checklist(),
    planned,
    can("todos:read") && todos(t("staff.todos.overdue"), { dueBefore: "today", sort: "-dueDate" }),
    can("todos:read") &&
      todos(t("staff.today.dueToday"), { dueFrom: "today", dueBefore: "tomorrow", sort: "dueDate" }),
    can("messages:read") && failedMessages(),
    line("card detail all-clear", t("staff.today.allClear")),
  ];
  return [screenHeader(t("staff.today.title"), date), ...sections.filter((node) => node instanceof Node)];
}
