// Shows what the search box finds among everything that the token may read.
/** @import { ListOptions } from "../lists/list.js" */
/** @import { DeskEvent, Participant } from "../../types.js" */

import { element, joined, line } from "../../shared/dom.js";
import { request, withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { parameter } from "../address.js";
import { can, zone } from "../desk/desk.js";
import { today, wallClock } from "../desk/wall-clock.js";
import { dayHeading, doorLink, eventRow, titleOf, whenOf } from "../events/row.js";
import { guestRow } from "../guests/screen.js";
import { liveList } from "../lists/list.js";
import { badge, row, screenHeader, section } from "../lists/parts.js";
import { messageRow } from "../messages/row.js";
import { todoRow } from "../todos/row.js";

/** @type {(event: DeskEvent) => boolean} */
const endedBeforeToday = ({ startDate, endDate }) => wallClock(endDate ?? startDate) <= `${today()}T00:00`;

/** Gives a function that draws a booking's row, and reads each event once. */
function bookingRows() {
  /** @type {Map<string, Promise<string>>} */
  const events = new Map();
  /** @param {string} id */
  async function describe(id) {
    /** @type {{ body: DeskEvent }} */
    const { body } = await request("GET", `events/${id}`);
    return joined(titleOf(body), whenOf(body));
  }
  return (/** @type {Participant} */ { eventId, name, email, status }) => {
    const badges = status === "waiting" ? [badge(t("staff.guests.waiting"), "pending")] : [];
    const event = line("detail");
    if (!can("events:read")) return row([line("title", name), line("detail", email ?? "")], badges);
    if (!events.has(eventId))
      events.set(
        eventId,
        describe(eventId).catch(() => ""),
      );
    events.get(eventId)?.then((text) => event.append(text));
    const link = element("a", { className: "title", dir: "auto", href: doorLink(eventId, name) }, name);
    return row([link, line("detail", email ?? ""), event], badges);
  };
}

export function searchScreen() {
  const status = element("p", { className: "detail", role: "status" });
  /** @type {HTMLElement[]} */
  const sections = [];
  const answered = new Set();

  /**
   * @template {object} T
   * @param {string} resource
   * @param {Record<string, string>} query
   * @param {Pick<ListOptions<T>, "label" | "topics" | "row" | "groupOf" | "isListed">} options
   */
  function add(resource, query, options) {
    if (!can(`${resource === "guests" ? "participants" : resource}:read`)) return;
    const path = () => withQuery(resource, { ...query, q: parameter("q") });
    const onDraw = () => {
      const isFruitless =
        answered.add(options).size === sections.length && !sections.some((node) => node.querySelector("li"));
      status.textContent = isFruitless ? t("staff.search.none", { words: parameter("q").trim() }) : "";
    };
    sections.push(section(options.label, liveList({ ...options, path, emptyText: "", pageSize: 5, onDraw })));
  }

  /** @type {Pick<ListOptions<DeskEvent>, "topics" | "row">} */
  const events = { topics: ["event"], row: eventRow };
  add("guests", {}, { label: t("staff.guests.title"), topics: ["guest"], row: guestRow });
  add("participants", {}, { label: t("staff.search.bookings"), topics: ["participant"], row: bookingRows() });
  add(
    "events",
    { endsAfter: "today", timeZone: zone },
    { ...events, label: t("staff.events.title"), groupOf: (event) => dayHeading(event, today()) },
  );
  add("todos", { sort: "-createdAt" }, { label: t("staff.todos.title"), topics: ["todo"], row: todoRow });
  add("messages", {}, { label: t("staff.messages.title"), topics: ["message"], row: messageRow });
  add(
    "events",
    { before: "today", timeZone: zone, sort: "-startDate" },
    { ...events, label: t("staff.search.past"), groupOf: dayHeading, isListed: endedBeforeToday },
  );
  return [screenHeader(t("staff.search.title")), status, ...sections];
}
