/** @import { DeskEvent } from "../../types.js" */

import { element, joined } from "../../shared/dom.js";
import { timesIn } from "../../shared/zoned.js";
import { go, linkTo, linkWith } from "../address.js";
import { can, now, zone } from "../desk/desk.js";
import { dayName, dayOf, nearDayName } from "../desk/wall-clock.js";
import { actionButton } from "../forms/actions.js";
import { badge, row } from "../lists/parts.js";
import { factsLine } from "../lists/row-parts.js";

/** @type {(event: { title: string | null }) => string} */
export const titleOf = (event) => event.title ?? "Untitled event";

/** @type {(event: DeskEvent) => string} */
export const timesOf = (event) => timesIn(event.startDate, event.endDate, zone);

/** @type {(event: DeskEvent) => string} */
export const whenOf = (event) => joined(dayName(dayOf(event.startDate), "long"), timesOf(event));

/**
 * Returns the `href` of an event's door list.
 * @param {string} id
 * @param {string} [guest] The list is searched for this text.
 */
export function doorLink(id, guest) {
  return linkTo("door", { id, guest });
}

/**
 * Returns the heading to list an event under.
 * @param {DeskEvent} event
 * @param {string} [firstDay] An event that began before the list's first day is put under that day.
 */
export function dayHeading(event, firstDay = "") {
  const startDay = dayOf(event.startDate);
  const day = Date.parse(firstDay) > Date.parse(startDay) ? firstDay : startDay;
  return joined(nearDayName(day), dayName(day, "long"));
}

/**
 * Shows an event's seats and waitlist, and why it cannot be booked.
 * @param {DeskEvent} event
 */
export function eventBadges(event) {
  const { isCancelled, isBookable, isSelectable, seatsLeft, waitingCount } = event;
  if (isCancelled) return [badge("Cancelled", "danger")];
  const seats = `${event.participantCount.toLocaleString()} of ${event.capacity.toLocaleString()} booked`;
  const state =
    event.startDate <= now()
      ? event.endDate && event.endDate <= now()
        ? "Ended"
        : "Started"
      : !isBookable && "Closed";
  return [
    state && badge(state),
    waitingCount > 0 && badge(`${waitingCount.toLocaleString()} waiting`, "pending"),
    badge(joined(seatsLeft === 0 && "Full", seats), isSelectable ? "good" : ""),
  ].filter((node) => node !== false);
}

/**
 * The row names its days only if it has several, so list it under its `dayHeading`.
 * @param {DeskEvent} event
 */
export function eventRow(event) {
  const title = element("a", { className: "title", dir: "auto", href: doorLink(event.id) }, titleOf(event));
  const facts = joined(timesOf(event), event.locationName ?? event.address, event.seriesId && "Repeats");
  const edit = actionButton("Edit", titleOf(event), async () => go(linkWith({ event: event.id })));
  const node = row(
    [title, factsLine("events", event.tags, facts)],
    [...eventBadges(event), can("events:write") ? edit : ""],
  );
  node.classList.toggle("struck", event.isCancelled);
  return node;
}
