import { get, getPage } from "./api.js";
import { element, errorLine } from "./dom.js";
import { isNotFound, messageOf } from "./problem.js";

/** @import { Page, Query } from "./api.js" */

/**
 * @template T
 * @typedef {{ node: HTMLLIElement, draw: (resource: T) => void }} Row
 */

/**
 * @template T
 * @typedef {Row<T> & { drawn?: T }} DrawnRow
 */

/**
 * @template T
 * @typedef {object} Options
 * @property {string} path
 * @property {string} label
 * @property {string} emptyText
 * @property {(id: string) => Row<T>} makeRow
 * @property {(a: T, b: T) => number} [compare] Without it, rows keep the server's order.
 */

/**
 * @template T
 * @typedef {object} Filter
 * @property {Query} [query] Filters at the server.
 * @property {(resource: T) => boolean} [includes] Does the same to what the stream brings.
 * @property {string} [emptyText]
 */

/**
 * @template T
 * @typedef {object} Entry
 * @property {T | null} resource Null once it is deleted.
 * @property {number} heardAt The tick at which this was heard.
 * @property {boolean} [isPinned] Whether to show it before its page is reached.
 */

const PAGE_SIZE = 20;
const LARGEST_PAGE = 1000;
/** How many resources the stream may add before the list is read afresh, which bounds its memory. */
const MOST_ARRIVALS = 500;

/**
 * Orders resources by fields that sort as text: instants, and ids, which rise with creation.
 * @template {string} Field
 * @param {...Field} fields
 * @returns {(a: Record<Field, string>, b: Record<Field, string>) => number}
 */
export function by(...fields) {
  return (a, b) => {
    const field = fields.find((name) => a[name] !== b[name]);
    if (!field) return 0;
    return a[field] < b[field] ? -1 : 1;
  };
}

/**
 * A paged list with its loading, empty and error states, kept current by `change`.
 *
 * Replies and the stream race each other. What the stream says after a request began wins over that
 * request's reply: either it is newer, or the stream has yet to bring what the reply knew.
 * @template {{ id?: string }} T
 */
export class LiveList extends EventTarget {
  #options;
  /** @type {Filter<T>} */
  #filter = {};
  /** @type {Map<string, Entry<T>>} */
  #entries = new Map();
  /** @type {Map<string, DrawnRow<T>>} */
  #rows = new Map();
  #tick = 0;
  #fetchedCount = 0;
  /** @type {string | null} */
  #cursor = null;
  /** @type {T | undefined} */
  #lastFetched;
  /** @type {AbortController | null} */
  #loading = null;
  /** @type {number | null} */
  #frame = null;

  #list = element("ul", { tabIndex: -1 });
  #status = element("p", { className: "placeholder", role: "status" });
  #errors = errorLine();
  #retry = element("button", { type: "button", hidden: true }, "Retry");
  #more = element("button", { type: "button", hidden: true }, "Show more");
  node = element(
    "div",
    { className: "list" },
    this.#list,
    element("div", { className: "list-state" }, this.#status, this.#errors, this.#retry, this.#more),
  );

  /** @param {Options<T>} options */
  constructor({ path, label, emptyText, makeRow, compare = () => 0 }) {
    super();
    this.#options = { path, emptyText, makeRow, compare };
    this.#list.ariaLabel = label;
    this.#more.onclick = () => this.#fetch(PAGE_SIZE, this.#cursor);
  }

  get resources() {
    return [...this.#entries.values()].map((entry) => entry.resource).filter((resource) => resource !== null);
  }

  /**
   * The resource, null if it was deleted, or undefined if the list does not hold it.
   * @param {string} id
   */
  find(id) {
    return this.#entries.get(id)?.resource;
  }

  /**
   * Calls `action` with the resource, unless it is gone: its row stays until the next frame.
   * @param {string} id
   * @param {(resource: T) => unknown} action
   */
  withResource(id, action) {
    const resource = this.find(id);
    return resource && action(resource);
  }

  /** Reads again as many rows as had been paged in. */
  reload() {
    return this.#fetch(Math.min(Math.max(this.#fetchedCount, PAGE_SIZE), LARGEST_PAGE));
  }

  retryIfFailed() {
    if (!this.#retry.hidden) this.#retry.click();
  }

  /** @param {Filter<T>} filter */
  setFilter({ query, includes, emptyText }) {
    this.#filter = { query, includes, emptyText };
    return this.reload();
  }

  /**
   * @param {string} id
   * @param {T | null} resource
   */
  change(id, resource) {
    this.#tick += 1;
    this.#entries.set(id, { ...this.#entries.get(id), resource, heardAt: this.#tick });
    if (this.#entries.size > this.#fetchedCount + MOST_ARRIVALS && this.#isSettled) this.reload();
    this.#frame ??= requestAnimationFrame(() => this.#draw());
  }

  /**
   * Shows the resource that `request` answers with, even if its page has not been reached.
   * @param {Promise<T & { id: string }>} request
   */
  async adopt(request) {
    const began = this.#tick;
    const resource = await request;
    this.#learn(resource.id, resource, began).isPinned = true;
    this.#draw();
    return this.find(resource.id) ?? resource;
  }

  /**
   * Removes a row once `request` has deleted it, or found it gone.
   * @param {string} id
   * @param {Promise<unknown>} request
   */
  async drop(id, request) {
    await request.catch((/** @type {unknown} */ error) => {
      if (!isNotFound(error)) throw error;
    });
    this.change(id, null);
  }

  /**
   * Reads one resource again. If that fails, what is shown stays until the stream knows better.
   * @param {string} id
   */
  refresh(id) {
    return this.adopt(get(`${this.#options.path}/${id}`)).catch((/** @type {unknown} */ error) => {
      if (isNotFound(error)) this.change(id, null);
    });
  }

  get #isSettled() {
    return !this.#loading && this.#retry.hidden;
  }

  /**
   * @param {string} id
   * @param {T} resource
   * @param {number} began
   */
  #learn(id, resource, began) {
    const entry = this.#entries.get(id) ?? { resource, heardAt: 0 };
    if (entry.heardAt <= began) {
      this.#tick += 1;
      Object.assign(entry, { resource, heardAt: this.#tick });
    }
    this.#entries.set(id, entry);
    return entry;
  }

  /**
   * @param {number} limit
   * @param {string | null} [cursor]
   */
  async #fetch(limit, cursor = null) {
    this.#loading?.abort();
    const loading = new AbortController();
    const began = this.#tick;
    this.#loading = loading;
    this.#draw(() => this.#showFailure("", null));
    const query = { ...this.#filter.query, limit: String(limit), ...(cursor && { cursor }) };
    let update;
    try {
      /** @type {Page<T>} */
      const reply = await getPage(this.#options.path, query, loading.signal);
      update = () => this.#accept(reply, began, !cursor);
    } catch (error) {
      update = () => this.#showFailure(messageOf(error), () => this.#fetch(limit, cursor));
    }
    if (loading.signal.aborted) return;
    this.#loading = null;
    this.#draw(update);
  }

  /**
   * @param {Page<T>} page
   * @param {number} began
   * @param {boolean} isFirstPage
   */
  #accept({ resources, cursor }, began, isFirstPage) {
    if (isFirstPage) {
      this.#entries = new Map([...this.#entries].filter(([, entry]) => entry.heardAt > began));
      this.#fetchedCount = 0;
    }
    for (const resource of resources) {
      // An attempt has no id, and never leaves its position.
      this.#learn(resource.id ?? String(this.#fetchedCount), resource, began);
      this.#fetchedCount += 1;
    }
    this.#cursor = cursor;
    this.#lastFetched = resources.at(-1);
  }

  /**
   * @param {string} message
   * @param {(() => void) | null} retry
   */
  #showFailure(message, retry) {
    this.#errors.textContent = message;
    this.#retry.hidden = !retry;
    this.#retry.onclick = retry;
  }

  /** @param {T} resource */
  #isShown(resource, isPinned = false) {
    if (this.#filter.includes?.(resource) === false) return false;
    if (isPinned || !this.#cursor || !this.#lastFetched) return true;
    return this.#options.compare(resource, this.#lastFetched) <= 0;
  }

  /** @param {() => void} [update] */
  #draw(update) {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
    const focused = this.node.contains(document.activeElement) && document.activeElement;
    update?.();
    /** @type {[id: string, resource: T][]} */
    const shown = [];
    for (const [id, { resource, isPinned }] of this.#entries) {
      if (resource && this.#isShown(resource, isPinned)) shown.push([id, resource]);
    }
    shown.sort(([, a], [, b]) => this.#options.compare(a, b));
    this.#drawRows(new Map(shown));

    this.#more.hidden = !(this.#cursor && this.#isSettled);
    const emptyText = this.#filter.emptyText ?? this.#options.emptyText;
    const restingText = shown.length === 0 && !this.#cursor && this.#isSettled ? emptyText : "";
    const statusText = this.#loading ? "Loading..." : restingText;
    if (this.#status.textContent !== statusText) this.#status.textContent = statusText;
    // The keyboard keeps its place when a row moves, and stays in the list when a row or button goes.
    if (focused instanceof HTMLElement) {
      (focused.checkVisibility() ? focused : this.#list).focus({ preventScroll: true });
    }
    this.dispatchEvent(new Event("draw"));
  }

  /**
   * Rows are updated in place, so that what is open, selected or focused in them stays so.
   * @param {Map<string, T>} shown
   */
  #drawRows(shown) {
    for (const [id, row] of this.#rows) {
      if (shown.has(id)) continue;
      row.node.remove();
      this.#rows.delete(id);
    }
    let place = this.#list.firstChild;
    for (const [id, resource] of shown) {
      /** @type {DrawnRow<T>} */
      const row = this.#rows.get(id) ?? this.#options.makeRow(id);
      this.#rows.set(id, row);
      if (row.drawn !== resource) row.draw(resource);
      row.drawn = resource;
      if (row.node === place) place = row.node.nextSibling;
      else this.#list.insertBefore(row.node, place);
    }
  }
}

/**
 * A list inside a row, read only while it is unfolded. Call `draw` whenever the row changes.
 * @template {{ id?: string }} T
 * @param {Options<T>} options
 */
export function foldedList(options) {
  const list = new LiveList(options);
  const summary = element("summary");
  const reload = () => {
    if (node.open) list.reload();
  };
  const node = element("details", { ontoggle: reload }, summary, list.node);
  /** @param {number} count */
  const draw = (count) => {
    summary.textContent = `${options.label} (${count})`;
    reload();
  };
  return { node, list, draw };
}
