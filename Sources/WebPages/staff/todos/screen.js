/** @import { ListOptions } from "../lists/list.js" */
/** @import { ToDo } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { element } from "../../shared/dom.js";
import { withQuery } from "../../shared/request.js";
import { go, linkWith, parameter } from "../address.js";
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
      () => reject(new Error("The browser did not say where you are. It needs your permission, and HTTPS.")),
      { timeout: 15_000, maximumAge: 60_000 },
    ),
  );
}

function nearSwitch() {
  const { node, input } = toggle("Near me");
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
    if (near) return [part("Nearest first", "No open to-do has a map position.", { near })];
    return [
      part("Overdue", "Nothing is overdue.", { dueBefore: "today", sort: "-dueDate" }, { pageSize: 10 }),
      part("Today", "Nothing is due today.", { dueFrom: "today", dueBefore: "tomorrow", sort: "dueDate" }),
      part("Later", "Nothing is due later.", { dueFrom: "tomorrow", sort: "dueDate" }, { pageSize: 10 }),

      part("No date", "Nothing else to do.", { hasDueDate: "false", sort: "-createdAt" }, { pageSize: 50 }),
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
      part("Completed", "Nothing is completed.", { completed: "true", sort: "-createdAt" });
    lists.replaceChildren(completed, ...openParts());
  }
  follow(lists, ["address"], draw);
  draw();

  const switches = element(
    "div",
    { className: "switches" },
    filterSwitch("Show completed", "completed"),
    nearSwitch(),
  );
  return [
    screenHeader(
      "To-dos",
      can("todos:write") ? button("New to-do", () => go(linkWith({ todo: "new" })), "primary") : "",
    ),
    element("div", { className: "toolbar" }, switches, tags.node),
    lists,
  ];
}
