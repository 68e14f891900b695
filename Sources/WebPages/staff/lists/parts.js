// Screens and rows are laid out with these pieces.

import { element } from "../../shared/dom.js";
import { go, linkWith } from "../address.js";

/**
 * Makes a screen's heading, with its main buttons beside it.
 * @param {string} title
 * @param {...(Node | string)} controls
 */
export function screenHeader(title, ...controls) {
  const heading = element("h1", { tabIndex: -1, dir: "auto" }, title);
  return element(
    "header",
    { className: "screen-header" },
    heading,
    element("div", { className: "actions" }, ...controls),
  );
}

/**
 * @param {string} title
 * @param {...(Node | string)} content
 */
export function section(title, ...content) {
  return element("section", { ariaLabel: title }, element("h2", {}, title), ...content);
}

/**
 * @param {string} text
 * @param {"" | "good" | "pending" | "danger"} [tone]
 */
export function badge(text, tone = "") {
  return element("span", { className: `badge ${tone}` }, text);
}

/**
 * Makes a row's title, which opens one of the `items` of screens.js over the present screen.
 * @param {string} title
 * @param {string} kind
 * @param {string} id
 */
export function itemButton(title, kind, id) {
  const onclick = () => go(linkWith({ [kind]: id }));
  return element("button", { type: "button", className: "title", dir: "auto", onclick }, title);
}

/**
 * @param {Node[]} lines They are the title and the details under it.
 * @param {(Node | string)[]} [trailing] These badges and buttons move below in a narrow window.
 */
export function row(lines, trailing = []) {
  const main = element("div", { className: "row-main" }, ...lines);
  const end = element("div", { className: "actions" }, ...trailing);
  return element("div", { className: "row" }, main, end);
}

/**
 * Makes a table whose first column names its rows. It scrolls sideways where it does not fit.
 * @param {string} label
 * @param {(Node | string)[]} headers
 * @param {(Node | string)[][]} rows
 */
export function table(label, headers, rows) {
  const head = element("tr", {}, ...headers.map((header) => element("th", { scope: "col" }, header)));
  const body = rows.map(([name, ...cells]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row", dir: "auto" }, name),
      ...cells.map((cell) => element("td", { dir: "auto" }, cell)),
    ),
  );
  const grid = element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
  return element("div", { className: "card table", tabIndex: 0, role: "group", ariaLabel: label }, grid);
}
