/** @import { Topic } from "../desk/live.js" */

import { button } from "../../shared/controls.js";
import { element } from "../../shared/dom.js";
import { messageOf } from "../../shared/problem.js";
import { request, withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { coalesced, follow } from "../desk/live.js";
import { section } from "./parts.js";
import { Rows } from "./rows.js";

const LARGEST_PAGE = 1000;

/**
 * @template T
 * @template [Shown=T]
 * @typedef {object} ListOptions
 * @property {string} label
 * @property {() => string} path It includes the query, and is called again whenever the address changes.
 * @property {Topic[]} topics
 * @property {string | (() => string)} emptyText
 * @property {(resource: Shown) => HTMLElement} row It fills an `li`, which is often redrawn and must keep no state.
 * @property {(resource: Shown) => string} [groupOf] It returns the heading to put a row under.
 * @property {() => string[]} [groups] These headings are shown first, even with no row.
 * @property {(resource: T) => boolean} [isListed] It filters by what the API cannot.
 * @property {(resources: T[]) => Promise<Shown[]>} [prepare] It orders them, or reads more for their rows.
 * @property {(resources: Shown[], hasMore: boolean) => void} [onDraw]
 * @property {number} [pageSize]
 */

/**
 * Reads the first `count` resources of a list.
 * @template T
 * @param {string} path
 * @param {number} count
 */
async function readFirst(path, count) {
  const [base, query] = path.split("?");
  const filters = Object.fromEntries(new URLSearchParams(query));
  /** @type {T[]} */
  const resources = [];
  /** @type {string | undefined} */
  let cursor;
  do {
    const limit = String(Math.min(count - resources.length, LARGEST_PAGE));
    /** @type {{ body: T[], cursor?: string }} */
    const page = await request("GET", withQuery(base, { ...filters, limit, cursor }));
    resources.push(...page.body);
    cursor = page.cursor;
  } while (cursor && resources.length < count);
  return { resources, hasMore: Boolean(cursor) };
}

/**
 * Reads every resource of a list.
 * @template T
 * @param {string} path
 * @returns {Promise<T[]>}
 */
export async function readAll(path) {
  /** @type {{ resources: T[] }} */
  const { resources } = await readFirst(path, Number.POSITIVE_INFINITY);
  return resources;
}

/**
 * Makes a paged list with its loading, empty and error states, which stays current while it is in the document.
 * @template {object} T
 * @template {object} [Shown=T]
 * @param {ListOptions<T, Shown>} options
 */
export function liveList(options) {
  const { path, topics, emptyText, isListed = () => true, prepare, onDraw, pageSize = 20 } = options;
  let shownPath = path();
  let count = pageSize;
  const rows = new Rows(options);
  const status = element("p", { className: "placeholder", role: "status" }, t("staff.loading"));
  const alert = element("p", { className: "error", role: "alert" });
  const retry = button(t("staff.tryAgain"), () => readAfresh(0));
  const more = button(t("staff.more"), () => readAfresh(pageSize));
  const state = element("div", { className: "list-state" }, status, alert, retry, more);
  const node = element("div", { className: "list" }, rows.node, state);

  /** @param {{ text?: string, failure?: string, hasMore?: boolean }} state */
  function show({ text = "", failure = "", hasMore = false }) {
    const hadFocus = state.contains(document.activeElement);
    if (status.textContent !== text) status.textContent = text;
    if (alert.textContent !== failure) alert.textContent = failure;
    retry.hidden = !failure;
    more.hidden = !hasMore;
    if (hadFocus && !hasMore && !failure) rows.node.focus({ preventScroll: true });
  }

  /** @type {() => Promise<void>} */
  const read = coalesced(async () => {
    if (path() !== shownPath) {
      shownPath = path();
      count = pageSize;
    }
    try {
      /** @type {{ resources: T[], hasMore: boolean }} */
      const page = await readFirst(shownPath, count);
      if (path() !== shownPath) {
        read();
        return;
      }
      const { hasMore } = page;
      const listed = page.resources.filter(isListed);
      const resources = /** @type {Shown[]} */ (prepare ? await prepare(listed) : listed);
      rows.draw(resources);
      const text = typeof emptyText === "string" ? emptyText : emptyText();
      show({ text: resources.length > 0 || hasMore ? "" : text, hasMore });
      onDraw?.(resources, hasMore);
    } catch (error) {
      show({ failure: messageOf(error) });
    }
  });

  /** @param {number} added */
  function readAfresh(added) {
    count += added;
    show({ text: t("staff.loading"), hasMore: added > 0 });
    read();
  }

  follow(node, [...topics, "address"], read);
  readAfresh(0);
  return node;
}

/**
 * Makes a section that shows only while its list has rows, or cannot be read.
 * @template {object} T
 * @param {Omit<ListOptions<T>, "emptyText">} options
 * @param {...(Node | string)} actions
 */
export function sectionIfAny(options, ...actions) {
  const node = section(options.label, liveList({ ...options, emptyText: "" }), ...actions);
  node.className = "if-any";
  return node;
}
