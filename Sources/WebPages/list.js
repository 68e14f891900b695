import { get, getPage } from "./api.js";
import { element, errorLine } from "./dom.js";

const PAGE_SIZE = 20;
const LARGEST_PAGE = 1000;
/** How many resources the stream may add before the list is read afresh, which bounds its memory. */
const MOST_ARRIVALS = 500;

/** Orders resources by fields that sort as text: instants, and ids, which rise with creation. */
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
 */
export class LiveList extends EventTarget {
  #options;
  #filter = {};
  /** By id: the resource or null once deleted, the tick it was heard at, and whether to show it early. */
  #entries = new Map();
  #rows = new Map();
  #tick = 0;
  #fetchedCount = 0;
  #cursor = null;
  #lastFetched = null;
  #loading = null;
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

  /** `makeRow(id)` gives `{node, draw(resource)}`. Without `compare`, rows keep the server's order. */
  constructor({ path, label, emptyText, makeRow, compare = () => 0 }) {
    super();
    this.#options = { path, emptyText, makeRow, compare };
    this.#list.ariaLabel = label;
    this.#more.onclick = () => this.#fetch({ limit: PAGE_SIZE, cursor: this.#cursor });
  }

  get resources() {
    return [...this.#entries.values()].map((entry) => entry.resource).filter(Boolean);
  }

  /** The resource, null if it was deleted, or undefined if the list does not hold it. */
  find(id) {
    return this.#entries.get(id)?.resource;
  }

  /** Calls `action` with the resource, unless it is gone: its row stays until the next frame. */
  withResource(id, action) {
    const resource = this.find(id);
    return resource && action(resource);
  }

  /** Reads again as many rows as had been paged in. */
  reload() {
    return this.#fetch({ limit: Math.min(Math.max(this.#fetchedCount, PAGE_SIZE), LARGEST_PAGE) });
  }

  retryIfFailed() {
    if (!this.#retry.hidden) this.#retry.click();
  }

  /** `query` filters at the server, and `includes` does the same to what the stream brings. */
  setFilter({ query, includes, emptyText }) {
    this.#filter = { query, includes, emptyText };
    return this.reload();
  }

  change(id, resource) {
    this.#tick += 1;
    this.#entries.set(id, { ...this.#entries.get(id), resource, heardAt: this.#tick });
    if (this.#entries.size > this.#fetchedCount + MOST_ARRIVALS && this.#isSettled) this.reload();
    this.#frame ??= requestAnimationFrame(() => this.#draw());
  }

  /** Shows the resource that `request` answers with, even if its page has not been reached. */
  async adopt(request) {
    const began = this.#tick;
    const resource = await request;
    this.#learn(resource.id, resource, began).isPinned = true;
    this.#draw();
    return this.find(resource.id) ?? resource;
  }

  /** Removes a row once `request` has deleted it, or found it gone. */
  async drop(id, request) {
    await request.catch((problem) => {
      if (problem.status !== 404) throw problem;
    });
    this.change(id, null);
  }

  /** Reads one resource again. If that fails, what is shown stays until the stream knows better. */
  refresh(id) {
    return this.adopt(get(`${this.#options.path}/${id}`)).catch((problem) => {
      if (problem.status === 404) this.change(id, null);
    });
  }

  get #isSettled() {
    return !this.#loading && this.#retry.hidden;
  }

  #learn(id, resource, began) {
    const entry = this.#entries.get(id) ?? { heardAt: 0 };
    if (entry.heardAt <= began) {
      this.#tick += 1;
      Object.assign(entry, { resource, heardAt: this.#tick });
    }
    this.#entries.set(id, entry);
    return entry;
  }

  async #fetch(page) {
    this.#loading?.abort();
    const loading = new AbortController();
    const began = this.#tick;
    this.#loading = loading;
    this.#draw(() => this.#showFailure(null));
    let update;
    try {
      const reply = await getPage(this.#options.path, { ...this.#filter.query, ...page }, loading.signal);
      update = () => this.#accept(reply, began, !page.cursor);
    } catch (problem) {
      update = () => this.#showFailure(problem, () => this.#fetch(page));
    }
    if (loading.signal.aborted) return;
    this.#loading = null;
    this.#draw(update);
  }

  #accept({ resources, cursor }, began, isFirstPage) {
    if (isFirstPage) {
      this.#entries = new Map([...this.#entries].filter(([, entry]) => entry.heardAt > began));
      this.#fetchedCount = 0;
    }
    for (const resource of resources) {
      // An attempt has no id, and never leaves its position.
      this.#learn(resource.id ?? this.#fetchedCount, resource, began);
      this.#fetchedCount += 1;
    }
    this.#cursor = cursor;
    this.#lastFetched = resources.at(-1);
  }

  #showFailure(problem, retry) {
    this.#errors.textContent = problem?.message ?? "";
    this.#retry.hidden = !problem;
    this.#retry.onclick = retry;
  }

  #isShown({ resource, isPinned }) {
    if (!resource || this.#filter.includes?.(resource) === false) return false;
    return isPinned || !this.#cursor || this.#options.compare(resource, this.#lastFetched) <= 0;
  }

  #draw(update) {
    cancelAnimationFrame(this.#frame);
    this.#frame = null;
    const focused = this.node.contains(document.activeElement) && document.activeElement;
    update?.();
    const shown = [...this.#entries].filter(([, entry]) => this.#isShown(entry));
    shown.sort(([, a], [, b]) => this.#options.compare(a.resource, b.resource));
    this.#drawRows(new Map(shown));

    this.#more.hidden = !(this.#cursor && this.#isSettled);
    const emptyText = this.#filter.emptyText ?? this.#options.emptyText;
    const restingText = shown.length === 0 && !this.#cursor && this.#isSettled ? emptyText : "";
    const statusText = this.#loading ? "Loading..." : restingText;
    if (this.#status.textContent !== statusText) this.#status.textContent = statusText;
    // The keyboard keeps its place when a row moves, and stays in the list when a row or button goes.
    if (focused) (focused.checkVisibility() ? focused : this.#list).focus({ preventScroll: true });
    this.dispatchEvent(new Event("draw"));
  }

  /** Rows are updated in place, so that what is open, selected or focused in them stays so. */
  #drawRows(shown) {
    for (const [id, row] of this.#rows) {
      if (shown.has(id)) continue;
      row.node.remove();
      this.#rows.delete(id);
    }
    let place = this.#list.firstChild;
    for (const [id, { resource }] of shown) {
      const row = this.#rows.get(id) ?? this.#options.makeRow(id);
      this.#rows.set(id, row);
      if (row.drawn !== resource) row.draw(resource);
      row.drawn = resource;
      if (row.node === place) place = place.nextSibling;
      else this.#list.insertBefore(row.node, place);
    }
  }
}

/** A list inside a row, read only while it is unfolded. Call `draw` whenever the row changes. */
export function foldedList(options) {
  const list = new LiveList(options);
  const summary = element("summary");
  const reload = () => node.open && list.reload();
  const node = element("details", { ontoggle: reload }, summary, list.node);
  const draw = (count) => {
    summary.textContent = `${options.label} (${count})`;
    reload();
  };
  return { node, list, draw };
}
