/** @import { Booking, Closure, Enrolment, Filters, Offer } from "../types.js" */
import { button } from "../shared/controls.js";
import { element, joined, line } from "../shared/dom.js";
import { isNotFound } from "../shared/problem.js";
import { readOffers, request } from "../shared/request.js";
import { alertLine, attempt, emptyState, load, loaded } from "../shared/states.js";
import { weekBar } from "../shared/week-bar.js";
import { pageData, t } from "../shared/words.js";
import { addDays, daysFrom } from "../shared/zoned.js";
import { addressWith, parameter } from "./address.js";
import {
  availability,
  isWhole,
  nextAvailable,
  readCourse,
  readOffer,
  rowContent,
  timesOf,
  titleOf,
} from "./event.js";
import { filter, filterBar } from "./filters.js";
import { dateOf, dayList, Listing, weekGrid } from "./listing.js";

const wideScreen = matchMedia("(width >= 60rem)");

/** Makes a place for the next closures, which come when they have been read. */
function closureNotes() {
  const node = element("div", { className: "note pending closures" });
  readOffers("public/closures?limit=3").then((/** @type {Closure[]} */ closures) => {
    for (const { from, through, reason, tag } of closures)
      node.append(
        line("", joined(t("guest.timetable.closure", { days: daysFrom(from, through) }), tag, reason)),
      );
  });
  return node;
}

/**
 * Makes the rows of events. Each opens its form, and is drawn again with whatever that learns.
 * @param {(made: Booking | Enrolment) => void} onBooked
 * @param {HTMLElement} alert
 */
function eventRows(onBooked, alert) {
  /** @type {Map<string, HTMLElement>} */
  const rows = new Map();
  /** @type {Map<string | null, Promise<Offer>>} */
  const courses = new Map();

  /** @param {Offer} event */
  async function open(event) {
    const [{ openForm }, offer] = await Promise.all([
      loaded(import("./booking-form.js")),
      isWhole(event) ? readCourse(event.seriesId) : event,
    ]);
    if (!document.querySelector("dialog")) openForm(offer, onBooked, draw);
  }

  /** @param {Offer} event */
  function draw(event) {
    const row = rows.get(event.id);
    if (!row) return;
    row.replaceChildren(...rowContent(event, timesOf(event), availability(event)));
    row.onclick = () => attempt(row, alert, () => open(event));
  }

  /** @param {Offer} event */
  function rowOf(event) {
    const row = element("button", { className: "event" });
    rows.set(event.id, row);
    draw(event);
    if (!isWhole(event)) return row;
    const course = courses.get(event.seriesId) ?? readCourse(event.seriesId);
    courses.set(event.seriesId, course);
    // Until then, and if that fails, the row shows its own date's seats.
    course.then(
      ({ dates, seatsLeft, unavailableReason }) => draw({ ...event, dates, seatsLeft, unavailableReason }),
      () => {},
    );
    return row;
  }
  return { rowOf, open };
}

/**
 * Shows the coming events under their filter, and the form of the one that the address names.
 * @param {(made: Booking | Enrolment) => void} onBooked
 */
export async function timetable(onBooked) {
  const alert = alertLine();
  const list = element("div");
  const { rowOf, open } = eventRows(onBooked, alert);
  const filters = filterBar(redraw);
  const weeks = weekBar((day) => filters.choose({ from: day > pageData.today ? day : "" }));
  const views = button("", () => filters.choose({ view: parameter("view") ? "" : "list" }), "quiet");
  const next = button(t("guest.timetable.next"), () => attempt(next, alert, openNext));
  const other = element("button", { className: "offer", hidden: true });

  async function events() {
    const listing = new Listing(filter());
    const [first] = await listing.readMore();
    const isWeek = wideScreen.matches && !parameter("view") && Boolean(first || parameter("from"));
    views.hidden = !wideScreen.matches || !first;
    views.textContent = isWeek ? t("guest.timetable.asList") : t("guest.timetable.asWeek");
    weeks.node.hidden = !isWeek;
    next.hidden = !first;
    next.classList.toggle(
      "primary",
      listing.hasMore || listing.events.some(({ isSelectable }) => isSelectable),
    );
    if (!isWeek)
      return first
        ? dayList(listing, rowOf)
        : emptyState(t("guest.timetable.empty"), line("", t("guest.timetable.emptyAdvice")));
    // After a break, the page opens at the first week that has anything. In the event's zone it may still be yesterday.
    const isSoon = first && dateOf(first) >= pageData.today && dateOf(first) < addDays(pageData.today, 7);
    const start = parameter("from") || (isSoon ? pageData.today : dateOf(first));
    weeks.draw(start);
    return weekGrid(listing, start, rowOf);
  }

  function redraw() {
    alert.textContent = "";
    other.hidden = true;
    load(list, events);
  }

  /** With nothing under the filter, it offers what there is without. */
  async function openNext() {
    const event = await nextAvailable(filter());
    if (event) return open(event);
    const any = Object.values(filter()).some(Boolean) && (await nextAvailable({}));
    alert.textContent = any ? t("guest.timetable.noneSelected") : t("guest.timetable.noneFree");
    other.hidden = !any;
    if (!any) return;
    other.textContent = t("guest.form.nextAvailable", { title: titleOf(any) });
    other.onclick = () => attempt(other, alert, () => open(any));
  }

  async function openNamed() {
    try {
      if (parameter("event")) await open(await readOffer(parameter("event")));
      else if (parameter("course")) await open(await readCourse(parameter("course")));
    } catch (error) {
      history.replaceState(null, "", addressWith({ event: "", course: "" }));
      throw isNotFound(error) ? new Error(t("guest.event.gone")) : error;
    }
  }

  filters.offer({ tags: [], hosts: [] });
  /** @type {Promise<{ body: Filters }>} */
  const inUse = request("GET", "public/events/filters");
  // The timetable works without them.
  inUse.then(
    ({ body }) => filters.offer(body),
    () => {},
  );
  const closures = closureNotes();
  list.append(await events());

  const toolbar = element("div", { className: "toolbar" }, ...filters.fields, views, next);
  const node = element(
    "div",
    { className: "stack timetable" },
    closures,
    toolbar,
    filters.tags,
    alert,
    other,
    weeks.node,
    list,
  );
  wideScreen.onchange = () => node.isConnected && redraw();
  const follow = () => attempt(next, alert, openNamed);
  window.onpopstate = () => node.isConnected && follow();
  follow();
  // The form's code is fetched once the timetable shows, so that the first tap need not wait for it.
  setTimeout(() => import("./booking-form.js").catch(() => {}), 300);
  return node;
}
