/** @import { DeskEvent } from "../../types.js" */

import { element, joined, line } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { timesIn } from "../../shared/zoned.js";
import { go, linkTo, linkWith } from "../address.js";
import { can, now, zone } from "../desk/desk.js";
import { dayName, dayOf, nearDayName } from "../desk/wall-clock.js";
import { actionButton } from "../forms/actions.js";
import { badge, row } from "../lists/parts.js";
import { factsLine } from "../lists/row-parts.js";

/** @type {(event: { title: string | null }) => string} */
export const titleOf = (event) => event.title ?? t("staff.events.untitled");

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
  if (isCancelled) return [badge(t("staff.events.cancelled"), "danger")];
  const seats = t("staff.events.booked", { booked: event.participantCount, capacity: event.capacity });
  const state =
    event.startDate <= now()
      ? event.endDate && event.endDate <= now()
        ? t("staff.events.ended")
        : t("staff.events.started")
      : !isBookable && t("staff.events.closed");
  return [
    state && badge(state),
    waitingCount > 0 && badge(t("staff.events.waiting", { number: waitingCount }), "pending"),
    badge(joined(seatsLeft === 0 && t("staff.events.full"), seats), isSelectable ? "good" : ""),
  ].filter((node) => node !== false);
}

/**
 * The row names its days only if it has several, so list it under its `dayHeading`.
 * @param {DeskEvent} event
 */
export function eventRow(event) {
  const title = element("a", { className: "title", dir: "auto", href: doorLink(event.id) }, titleOf(event));
  const facts = joined(
    timesOf(event),
    event.host,
    event.locationName ?? event.address,
    event.seriesId && (event.isCourse ? t("staff.events.course") : t("staff.events.repeats")),
  );
  const edit = actionButton(t("staff.edit"), titleOf(event), async () => go(linkWith({ event: event.id })));
  const node = row(
    [title, factsLine("events", event.tags, facts)],
    [...eventBadges(event), can("events:write") ? edit : ""],
  );
  node.classList.toggle("struck", event.isCancelled);
  return node;
}

/**
 * Makes the short form of a row, for the narrow columns of a week.
 * @param {DeskEvent} event
 */
export function eventCard(event) {
  const { id, isCancelled, isSelectable, participantCount: booked, capacity, waitingCount } = event;
  const seats = t("staff.events.seats", { booked, capacity }) + (waitingCount > 0 ? ` +${waitingCount}` : "");
  const node = row(
    [
      element("a", { className: "title", dir: "auto", href: doorLink(id) }, titleOf(event)),
      line("detail", timesOf(event)),
      line("detail", event.host ?? event.locationName ?? ""),
    ],
    [isCancelled ? badge(t("staff.events.cancelled"), "danger") : badge(seats, isSelectable ? "good" : "")],
  );
  node.classList.toggle("struck", isCancelled);
  return node;
}
