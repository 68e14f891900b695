/** @import { Booking, PublicEvent } from "../types.js" */

import { button } from "../shared/controls.js";
import { element, line } from "../shared/dom.js";
import { request, withQuery } from "../shared/request.js";
import { alertLine, attempt, emptyState, load } from "../shared/states.js";
import { openForm } from "./booking-form.js";
import { availability, dayOf, nextAvailable, rowContent, timesOf } from "./event.js";

/**
 * Lists the coming events by day, under their filter. The URL keeps the chosen tag.
 * @param {(booking: Booking) => void} onBooked
 */
export async function timetable(onBooked) {
  let tag = new URLSearchParams(location.search).get("tag") ?? "";
  /** @type {Map<string, HTMLButtonElement>} */
  const rows = new Map();
  /** @type {Map<string, HTMLElement>} */
  const chips = new Map();
  const filter = element("div", { className: "chips", role: "group", ariaLabel: "Filter by tag" });
  const list = element("div");
  const alert = alertLine();

  /** @param {PublicEvent} event */
  function drawRow(event) {
    const row = rows.get(event.id);
    if (!row) return;
    row.replaceChildren(...rowContent(event, timesOf(event), availability(event)));
    row.onclick = () => openForm(event, onBooked, drawRow);
  }

  /** @param {string[]} names Tags match in any letter case. */
  function addChips(names) {
    for (const name of names) {
      if (chips.has(name.toLowerCase())) continue;
      const chip = button(name || "All", () => {
        tag = name;
        alert.textContent = "";
        history.replaceState(null, "", withQuery(location.pathname, { tag }));
        addChips([]);
        load(list, days);
      });
      chips.set(name.toLowerCase(), filter.appendChild(chip));
    }
    for (const [key, chip] of chips) chip.ariaPressed = String(key === tag.toLowerCase());
    filter.hidden = chips.size < 2;
  }

  async function days() {
    /** @type {Map<string, HTMLElement>} */
    const lists = new Map();
    const node = element("div", { className: "stack" });
    const failure = alertLine();
    const more = button("Show more", () => attempt(more, failure, async () => (await addPage())[0]?.focus()));
    /** @type {string | undefined} */
    let cursor;

    async function addPage() {
      /** @type {{ body: PublicEvent[], cursor?: string }} */
      const page = await request("GET", withQuery("public/events", { tag, cursor, limit: "50" }));
      cursor = page.cursor;
      more.hidden = !cursor;
      addChips(["", tag, ...page.body.flatMap((event) => event.tags).sort()]);
      return page.body.map((event) => {
        const day = dayOf(event);
        if (!lists.has(day)) {
          const ul = element("ul", { className: "card" });
          failure.before(element("section", {}, element("h2", { tabIndex: -1 }, day), ul));
          lists.set(day, ul);
        }
        const row = element("button", { className: "event" });
        lists.get(day)?.append(element("li", {}, row));
        rows.set(event.id, row);
        drawRow(event);
        return row;
      });
    }

    node.append(failure, more);
    next.hidden = (await addPage()).length === 0;
    return next.hidden ? emptyState("Nothing is coming up", line("", "Please look again soon.")) : node;
  }

  async function openNext() {
    const event = await nextAvailable({ tag });
    if (event) openForm(event, onBooked, drawRow);
    else alert.textContent = "No event has a free seat right now.";
  }

  const next = button("Next available", () => attempt(next, alert, openNext), "primary");
  list.append(await days());
  const toolbar = element("div", { className: "toolbar" }, filter, next);
  return element("div", { className: "stack" }, toolbar, alert, list);
}
