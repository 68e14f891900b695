/** @import { ListOptions } from "../lists/list.js" */
/** @import { ToDo } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { element } from "../../shared/dom.js";
import { withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { go, linkTo, linkWith, parameter } from "../address.js";
import { can, zone } from "../desk/desk.js";
import { follow } from "../desk/live.js";
import { act } from "../forms/actions.js";
import { filterSwitch, toggle } from "../forms/fields.js";
import { liveList } from "../lists/list.js";
import { screenHeader, section } from "../lists/parts.js";
import { tagFilter } from "../lists/tag-filter.js";
import { todoRow } from "./row.js";

/**
 * Asks for the browser's latitude and longitude, to about ten metres.
 * @returns {Promise<string>}
 */
function locate() {
  return new Promise((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve(`${coords.latitude.toFixed(4)},${coords.longitude.toFixed(4)}`),
      () => reject(new Error(t("staff.todos.noLocation"))),
      { timeout: 15_000, maximumAge: 60_000 },
    ),
  );
}

function nearSwitch() {
  const { node, input } = toggle(t("staff.todos.near"));
  const draw = () => {
    input.checked = parameter("near") !== "";
  };
  input.onchange = () =>
    act(input, async () => go(linkWith({ near: input.checked ? await locate() : "" }))).then(draw);
  follow(node, ["address"], draw);
  draw();
  return node;
}

export function todosScreen() {
  const tags = tagFilter();

  /**
   * @param {string} label
   * @param {string} emptyText
   * @param {Record<string, string>} query
   * @param {Partial<ListOptions<ToDo>>} [options]
   */
  function part(label, emptyText, query, options) {
    const path = () =>
      withQuery("todos", { completed: "false", timeZone: zone, tag: parameter("tag"), ...query });
    return section(
      label,
      liveList({ label, path, emptyText, topics: ["todo"], row: todoRow, onDraw: tags.learn, ...options }),
    );
  }

  function openParts() {
    const near = parameter("near");
    if (near) return [part(t("staff.todos.nearest"), t("staff.todos.noneNear"), { near })];
    return [
      part(
        t("staff.todos.overdue"),
        t("staff.todos.noneOverdue"),
        { dueBefore: "today", sort: "-dueDate" },
        { pageSize: 10 },
      ),
      part(t("staff.today.title"), t("staff.todos.noneToday"), {
        dueFrom: "today",
        dueBefore: "tomorrow",
        sort: "dueDate",
      }),
      part(
        t("staff.todos.later"),
        t("staff.todos.noneLater"),
        { dueFrom: "tomorrow", sort: "dueDate" },
        { pageSize: 10 },
      ),

      part(
        t("staff.todos.undated"),
        t("staff.todos.noneUndated"),
        { hasDueDate: "false", sort: "-createdAt" },
        { pageSize: 50 },
      ),
    ];
  }

  const lists = element("div", { className: "column" });
  /** @type {string | undefined} */
  let drawn;
  function draw() {
    const wanted = `${parameter("near")} ${parameter("completed")}`;
    if (wanted === drawn) return;
    drawn = wanted;
    const completed =
      parameter("completed") &&
      part(t("staff.todos.completed"), t("staff.todos.noneCompleted"), {
        completed: "true",
        sort: "-createdAt",
      });
    lists.replaceChildren(completed, ...openParts());
  }
  follow(lists, ["address"], draw);
  draw();

  const switches = element(
    "div",
    { className: "switches" },
    filterSwitch(t("staff.todos.showCompleted"), "completed"),
    nearSwitch(),
  );
  return [
    screenHeader(
      t("staff.todos.title"),
      can("todos:write")
        ? button(t("staff.import.title"), () => go(linkTo("import", { kind: "todos" })))
        : "",
      can("todos:write") ? button(t("staff.todos.new"), () => go(linkWith({ todo: "new" })), "primary") : "",
    ),
    element("div", { className: "toolbar" }, switches, tags.node),
    lists,
  ];
}
