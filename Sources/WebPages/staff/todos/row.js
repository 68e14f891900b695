/** @import { ToDo } from "../../types.js" */

import { element, joined, line } from "../../shared/dom.js";
import { request } from "../../shared/request.js";
import { locale, t } from "../../shared/words.js";
import { timesIn } from "../../shared/zoned.js";
import { can, now, zone } from "../desk/desk.js";
import { dayName, dayOf, nearDayName, today } from "../desk/wall-clock.js";
import { badge, itemButton, row } from "../lists/parts.js";
import { factsLine, tick } from "../lists/row-parts.js";

/** @param {ToDo} todo */
function dueBadge({ dueDate, isAllDay, completed }) {
  if (!dueDate) return "";
  // A whole day is stored as its midnight in UTC, and is the same day everywhere.
  const day = isAllDay ? dueDate.slice(0, 10) : dayOf(dueDate);
  const text = joined(nearDayName(day) || dayName(day, "short"), !isAllDay && timesIn(dueDate, null, zone));
  if (completed) return badge(text);
  if (isAllDay ? day < today() : dueDate < now()) return badge(text, "danger");
  return badge(text, day === today() ? "pending" : "");
}

/** @param {number} meters */
function distance(meters) {
  const [value, unit] = meters < 1000 ? [meters, "meter"] : [meters / 1000, "kilometer"];
  return value.toLocaleString(locale, { style: "unit", unit, maximumFractionDigits: 1 });
}

/** @param {ToDo} todo */
export function todoRow(todo) {
  const { id, title, completed, distanceMeters } = todo;
  const mayWrite = can("todos:write");
  const facts = joined(
    todo.locationName,
    todo.address,
    todo.repeat && t("staff.events.repeats"),
    todo.remindBefore.length && t("staff.todos.reminds"),
  );
  const content = row(
    [
      mayWrite ? itemButton(title, "todo", id) : line("title", title),
      line("detail text", todo.description ?? ""),
      factsLine("todos", todo.tags, facts),
    ],
    [distanceMeters === null ? "" : badge(distance(distanceMeters), "good"), dueBadge(todo)],
  );
  const checkbox = tick({ checked: completed, disabled: !mayWrite, ariaLabel: title }, (isChecked) =>
    request("PATCH", `todos/${id}`, { completed: isChecked }),
  );
  return element(
    "div",
    { className: completed ? "todo struck" : "todo" },
    element("label", {}, checkbox),
    content,
  );
}
