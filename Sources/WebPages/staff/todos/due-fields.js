// These fields say when a to-do is due, how it repeats, and who is reminded.
/** @import { Channel, ToDo } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { element } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { zone } from "../desk/desk.js";
import { today, wallClock } from "../desk/wall-clock.js";
import { choice, pair, toggle } from "../forms/fields.js";
import { reminderChoice, valuesOf, zoneLine } from "../forms/plan-fields.js";
import { repeatPicker } from "../forms/repeat-picker.js";

/**
 * @param {ToDo | undefined} todo
 * @param {Channel[]} channels With none, reminders are not offered.
 */
export function dueFields(todo, channels) {
  const timeZone = todo?.timeZone ?? zone;
  const due =
    todo?.dueDate && (todo.isAllDay ? todo.dueDate.slice(0, 10) : wallClock(todo.dueDate, timeZone));
  const [dueDay, dueTime = ""] = (due || today()).split("T");

  const hasDate = toggle(t("staff.todos.addDate"), { checked: Boolean(due) });
  const day = field(t("staff.field.date"), {
    name: "dueDate",
    type: "date",
    max: "9999-12-31",
    required: true,
    value: dueDay,
  });
  const time = field(t("staff.todos.time"), { name: "dueTime", type: "time", value: dueTime });
  const repeat = repeatPicker(todo?.repeat ?? "", () => day.input.value);
  const fromCompletion = toggle(t("staff.todos.fromCompletion"), {
    checked: todo?.repeatFrom === "completion",
  });
  const reminders = reminderChoice(
    t("staff.todos.remindBefore"),
    ["0m", "1h", "1d", "7d"],
    todo?.remindBefore ?? [],
  );
  const channelName = todo?.remindChannel ?? "default";
  const names = new Set([channelName, ...channels.map(({ name }) => name)]);
  const channel = choice(
    t("staff.todos.remindThrough"),
    "remindChannel",
    [...names].map((name) => [name, name]),
    channelName,
  );
  const recipient = field(t("staff.messages.recipient"), { name: "remindTo", value: todo?.remindTo ?? "" });
  const delivery = pair(channel.node, recipient.node);
  const details = element(
    "div",
    { className: "stack" },
    pair(day.node, time.node),
    zoneLine(timeZone),
    repeat.node,
    fromCompletion.node,
    reminders.node,
    delivery,
  );

  function reveal() {
    details.hidden = !hasDate.input.checked;
    fromCompletion.node.hidden = !repeat.read();
    reminders.node.hidden = channels.length === 0;
    delivery.hidden = reminders.node.hidden || reminders.read().length === 0;
  }

  /** @returns {Record<string, unknown>} */
  function read() {
    if (details.hidden) return { dueDate: null, repeat: null, remindBefore: [] };
    return {
      dueDate: time.input.value ? `${day.input.value}T${time.input.value}` : day.input.value,
      repeat: repeat.read() || null,
      repeatFrom: fromCompletion.input.checked ? "completion" : "due",
      remindBefore: reminders.read(),
      ...(!delivery.hidden && valuesOf([channel, recipient])),
    };
  }

  reveal();
  return { node: element("div", { className: "stack plan", oninput: reveal }, hasDate.node, details), read };
}
