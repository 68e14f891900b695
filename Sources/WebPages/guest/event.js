// These functions describe an event to a guest.
/** @import { PublicEvent } from "../types.js" */
import { element, joined, line } from "../shared/dom.js";
import { isNotFound } from "../shared/problem.js";
import { request, withQuery } from "../shared/request.js";
import { dayIn, foreignZoneName, momentIn, timesIn } from "../shared/zoned.js";

export const LATE = "The time for free cancellation has passed, so cancelling counts as late.";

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
 * Says in plain words what the event's rules mean for someone who books now.
 * @param {PublicEvent} event
 */
export function ruleLines({ opensAt, closesAt, cancelBy, isPastCancelBy, unavailableReason, timeZone }) {
  const at = (/** @type {string} */ instant) => momentIn(instant, timeZone);
  const isOver = ["not_bookable", "closed", "started"].includes(unavailableReason ?? "");
  const sentences = [
    unavailableReason === "not_open" && opensAt && `Booking opens on ${at(opensAt)}.`,
    closesAt && `Booking closes on ${at(closesAt)}.`,
    cancelBy && (isPastCancelBy ? LATE : `Free cancellation until ${at(cancelBy)}.`),
  ];
  return isOver ? [] : sentences.flatMap((sentence) => (sentence ? [line("detail", sentence)] : []));
}

/** @type {(text: string, tone?: string) => HTMLElement} */
export const badge = (text, tone = "") => element("span", { className: `badge ${tone}` }, text);

/** @param {PublicEvent} event */
export function availability(event) {
  if (event.isCancelled) return badge("Cancelled", "danger");
  if (!event.unavailableReason) return badge(`${seatCount(event.seatsLeft)} left`, "good");
  if (event.unavailableReason === "not_open") return badge("Not open yet");
  if (event.unavailableReason !== "full") return badge("Booking closed");
  return event.hasWaitlist ? badge("Full · waitlist", "pending") : badge("Full");
}

/**
 * Fills a row of a list.
 * @param {PublicEvent} event
 * @param {string} when
 * @param {HTMLElement} state
 */
export function rowContent(event, when, state) {
  /** @type {(className: string, text: string | null) => HTMLElement} */
  const part = (className, text) => element("span", { className }, element("bdi", {}, text ?? ""));
  return [
    part("title", titleOf(event)),
    part("time", when),
    part("detail", event.locationName ?? event.address),
    state,
  ];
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
