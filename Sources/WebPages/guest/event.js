// These functions describe an event to a guest.
/** @import { Offer, PublicEvent, PublicSeries } from "../types.js" */

import { element, joined, line } from "../shared/dom.js";
import { isNotFound, Problem } from "../shared/problem.js";
import { request, withQuery } from "../shared/request.js";
import { t } from "../shared/words.js";
import { dayIn, foreignZoneName, formatIn, momentIn, timesIn } from "../shared/zoned.js";

export const LATE = t("guest.event.late");

/** @type {(event: PublicEvent) => string} */
export const titleOf = (event) => event.title ?? t("guest.event.untitled");

/** @type {(event: PublicEvent) => string} */
export const dayOf = (event) => dayIn(event.startDate, event.timeZone);

/** @type {(event: PublicEvent) => string} */
export const timesOf = ({ startDate, endDate, timeZone }) =>
  `${timesIn(startDate, endDate, timeZone)} ${foreignZoneName(startDate, timeZone)}`.trim();

/** @type {(count: number) => string} */
export const seatCount = (count) => t("shared.seatCount", { count });

/**
 * Says in plain words what the event's rules mean for someone who books now.
 * @param {PublicEvent} event
 */
export function ruleLines({ opensAt, closesAt, cancelBy, isPastCancelBy, unavailableReason, timeZone }) {
  const at = (/** @type {string} */ instant) => momentIn(instant, timeZone);
  const isOver = ["not_bookable", "closed", "started"].includes(unavailableReason ?? "");
  const sentences = [
    unavailableReason === "not_open" && opensAt && t("guest.event.opens", { moment: at(opensAt) }),
    closesAt && t("guest.event.closes", { moment: at(closesAt) }),
    cancelBy && (isPastCancelBy ? LATE : t("guest.event.cancelBy", { moment: at(cancelBy) })),
  ];
  return isOver ? [] : sentences.flatMap((sentence) => (sentence ? [line("detail", sentence)] : []));
}

/** @type {(text: string, tone?: string) => HTMLElement} */
export const badge = (text, tone = "") => element("span", { className: `badge ${tone}` }, text);

/** @param {PublicEvent} event */
export function availability(event) {
  if (event.isCancelled) return badge(t("guest.event.cancelled"), "danger");
  if ((event.unavailableReason ?? "course_only") === "course_only")
    return badge(t("guest.event.seatsLeft", { count: event.seatsLeft }), "good");
  if (event.unavailableReason === "not_open") return badge(t("guest.event.notOpen"));
  if (event.unavailableReason !== "full") return badge(t("guest.event.closed"));
  return event.hasWaitlist
    ? badge(t("guest.event.fullWithWaitlist"), "pending")
    : badge(t("guest.event.full"));
}

/**
 * Fills a row of a list.
 * @param {Offer} event
 * @param {string} when
 * @param {HTMLElement} state
 */
export function rowContent(event, when, state) {
  /** @type {(className: string, text: string | null) => HTMLElement} */
  const part = (className, text) => element("span", { className }, element("bdi", {}, text ?? ""));
  return [
    part("title", titleOf(event)),
    part("time", when),
    part(
      "detail",
      joined(event.isCourse && courseSpan(event), event.host, event.locationName ?? event.address),
    ),
    state,
  ];
}

/** @param {Offer} course */
function courseSpan({ dates, timeZone }) {
  const last = dates?.at(-1);
  if (!dates || !last) return t("guest.event.course");
  const until = formatIn(timeZone, { day: "numeric", month: "long" }).format(new Date(last.startDate));
  return t("guest.event.courseSpan", { count: dates.length, until });
}

/**
 * Makes links of the web addresses in a text. The rest stays text.
 * @param {string} text
 */
export function withLinks(text) {
  const pieces = text.split(/((?:https?:\/\/|\bwww\.)[^\s<>"，。）]*[^\s<>".,;:!?'’”“)\]，。）])/i);
  return pieces.map((piece, index) => {
    if (index % 2 === 0) return piece;
    const href = /^www/i.test(piece) ? `https://${piece}` : piece;
    return element("a", { href, rel: "noreferrer", target: "_blank" }, piece);
  });
}

/** @param {Offer} event */
export function eventFacts(event) {
  const days = formatIn(event.timeZone, { weekday: "short", day: "numeric", month: "short" });
  const dates = (event.dates ?? []).map((date) =>
    element("li", {}, joined(days.format(new Date(date.startDate)), timesOf(date))),
  );
  const when = event.dates
    ? [line("day", courseSpan(event)), element("ol", { className: "dates" }, ...dates)]
    : [line("day", dayOf(event)), line("", timesOf(event))];
  return element(
    "div",
    { className: "facts" },
    ...when,
    line(
      "detail",
      joined(event.host && t("guest.event.host", { host: event.host }), event.locationName, event.address),
    ),
    element(
      "p",
      { className: "detail description", dir: "auto" },
      ...withLinks(event.description ?? "").filter(Boolean),
    ),
  );
}

/**
 * Reads a whole course as one thing to book.
 * @param {string | null} id
 * @returns {Promise<Offer>}
 */
export async function readCourse(id) {
  /** @type {{ body: PublicSeries }} */
  const { body } = await request("GET", `public/series/${encodeURIComponent(id ?? "")}`);
  const { title, description, seatsLeft, unavailableReason, questions, dates, isCourse } = body;
  const next = dates.find(({ hasStarted }) => !hasStarted) ?? dates.at(-1);
  if (!next) throw new Problem(404, { detail: t("guest.event.gone") });
  return isCourse ? { ...next, title, description, seatsLeft, unavailableReason, questions, dates } : next;
}

/**
 * @param {string} id
 * @returns {Promise<Offer>}
 */
export async function readOffer(id) {
  /** @type {{ body: PublicEvent }} */
  const { body } = await request("GET", `public/events/${encodeURIComponent(id)}`);
  return isWhole(body) ? readCourse(body.seriesId) : body;
}

/** @type {(event: PublicEvent) => boolean} Whether it is booked only with its course. */
export const isWhole = ({ isCourse, isCancelled }) => isCourse && !isCancelled;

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
