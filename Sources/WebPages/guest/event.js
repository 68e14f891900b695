// These functions describe an event to a guest.
/** @import { PublicEvent } from "../types.js" */
import { element, joined, line } from "../shared/dom.js";
import { isNotFound } from "../shared/problem.js";
import { request, withQuery } from "../shared/request.js";
import { dayIn, foreignZoneName, timesIn } from "../shared/zoned.js";

/** @type {(event: PublicEvent) => string} */
export const titleOf = (event) => event.title ?? "Event";

/** @type {(event: PublicEvent) => string} */
export const dayOf = (event) => dayIn(event.startDate, event.timeZone);

/** @type {(event: PublicEvent) => string} */
export const timesOf = ({ startDate, endDate, timeZone }) =>
  `${timesIn(startDate, endDate, timeZone)} ${foreignZoneName(startDate, timeZone)}`.trim();

/** @type {(count: number) => string} */
export const seatCount = (count) => `${count} ${count === 1 ? "seat" : "seats"}`;

/**
 * An event that is full or closed gives that as its reason, even after its start.
 * @type {(event: PublicEvent) => boolean}
 */
export const hasStarted = (event) =>
  event.unavailableReason === "started" || Date.parse(event.startDate) <= Date.now();

/** @param {PublicEvent} event */
export function availability(event) {
  /** @type {(text: string, tone?: string) => HTMLElement} */
  const badge = (text, tone = "") => element("span", { className: `badge ${tone}` }, text);
  if (event.isCancelled) return badge("Cancelled", "danger");
  if (!event.unavailableReason) return badge(`${seatCount(event.seatsLeft)} left`, "good");
  if (event.unavailableReason !== "full") return badge("Booking closed");
  return event.hasWaitlist ? badge("Full · waitlist", "pending") : badge("Full");
}

/** @param {PublicEvent} event */
export function eventFacts(event) {
  return element(
    "div",
    { className: "facts" },
    line("day", dayOf(event)),
    line("", timesOf(event)),
    line("detail", joined(event.locationName, event.address)),
    line("detail description", event.description ?? ""),
  );
}

/**
 * @param {Record<string, string>} filter
 * @returns {Promise<PublicEvent | null>}
 */
export async function nextAvailable(filter) {
  try {
    /** @type {{ body: PublicEvent }} */
    const { body } = await request("GET", withQuery("public/events/next-available", filter));
    return body;
  } catch (error) {
    if (isNotFound(error)) return null;
    throw error;
  }
}
