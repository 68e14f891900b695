// Reads the events that the filter finds, and lays them out as a list or as a week.

import { button } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { request, withQuery } from "../shared/request.js";
import { alertLine, attempt } from "../shared/states.js";
/** @import { Offer, PublicEvent } from "../types.js" */
import { t } from "../shared/words.js";
import { addDays, calendarDay, formatIn } from "../shared/zoned.js";
import { dayOf, isWhole } from "./event.js";

/** @type {(event: PublicEvent) => string} */
export const dateOf = ({ startDate, timeZone }) => calendarDay(startDate, timeZone);

export class Listing {
  /** @type {PublicEvent[]} */
  events = [];
  hasMore = true;
  /** @type {string | undefined} */
  #cursor;
  #filter;

  /** @param {Record<string, string>} filter */
  constructor(filter) {
    this.#filter = filter;
  }

  /** The first page is short, and with no filter it is the one that book.html preloads. */
  async readMore() {
    const query = { ...this.#filter, cursor: this.#cursor, limit: this.#cursor ? "50" : "12" };
    /** @type {{ body: PublicEvent[], cursor?: string }} */
    const { body, cursor } = await request("GET", withQuery("public/events", query));
    this.#cursor = cursor;
    this.hasMore = Boolean(cursor);
    this.events.push(...body);
    return body;
  }
}

/**
 * A course is listed once, at its next date.
 * @param {Listing} listing
 * @param {(event: Offer) => HTMLElement} rowOf
 */
export function dayList(listing, rowOf) {
  /** @type {Map<string, HTMLElement>} */
  const days = new Map();
  const courses = new Set();
  const failure = alertLine();
  const more = button(t("guest.timetable.more"), () =>
    attempt(more, failure, async () => add(await listing.readMore())[0]?.focus()),
  );
  const node = element("div", { className: "stack" }, failure, more);

  /** @param {PublicEvent[]} events */
  function add(events) {
    more.hidden = !listing.hasMore;
    const isNew = (/** @type {PublicEvent} */ event) =>
      !isWhole(event) || (!courses.has(event.seriesId) && courses.add(event.seriesId));
    return events.filter(isNew).map((event) => {
      const day = dayOf(event);
      if (!days.has(day)) {
        const list = element("ul", { className: "card" });
        failure.before(element("section", {}, element("h2", { tabIndex: -1 }, day), list));
        days.set(day, list);
      }
      const row = rowOf(event);
      days.get(day)?.append(element("li", {}, row));
      return row;
    });
  }
  add(listing.events);
  // A failure leaves the button to try again with.
  if (listing.hasMore) attempt(more, failure, async () => add(await listing.readMore()));
  return node;
}

/**
 * @param {Listing} listing
 * @param {string} firstDay
 * @param {(event: Offer) => HTMLElement} rowOf
 */
export async function weekGrid(listing, firstDay, rowOf) {
  const end = addDays(firstDay, 7);
  while (listing.hasMore && listing.events.every((event) => dateOf(event) < end)) await listing.readMore();
  const byDay = Map.groupBy(listing.events, dateOf);
  const columns = Array.from({ length: 7 }, (_, index) => {
    const day = addDays(firstDay, index);
    const name = formatIn("UTC", { weekday: "short", day: "numeric", month: "short" }).format(new Date(day));
    const rows = (byDay.get(day) ?? []).map((event) => element("li", {}, rowOf(event)));
    return element(
      "section",
      {},
      element("h2", { tabIndex: -1 }, name),
      element("ul", { className: "card" }, ...rows),
    );
  });
  return element("div", { className: "week" }, ...columns);
}
