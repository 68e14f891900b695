// Shows who has which date of a course or a series, at `#attendance?id=ID`.

import { button } from "../../shared/controls.js";
import { element, joined, line, select } from "../../shared/dom.js";
import { messageOf } from "../../shared/problem.js";
import { request, withQuery } from "../../shared/request.js";
/** @import { DeskEvent, Participant } from "../../types.js" */
import { locale, t } from "../../shared/words.js";
import { formatIn } from "../../shared/zoned.js";
import { parameter } from "../address.js";
import { can, now, zone } from "../desk/desk.js";
import { coalesced, follow } from "../desk/live.js";
import { bookSeats } from "../door/adding.js";
import { pathOf } from "../door/booking-dialog.js";
import { doorLink, titleOf, whenOf } from "../events/row.js";
import { actionButton, destroy } from "../forms/actions.js";
import { readAll } from "../lists/list.js";
import { badge, screenHeader, table } from "../lists/parts.js";
import { tick } from "../lists/row-parts.js";

/** Of a series that is no course, this many past and as many coming dates are shown. */
const REACH = 12;

/**
 * @param {Participant | undefined} party
 * @param {DeskEvent} event
 */
function cell(party, event) {
  if (!party) return "–";
  if (party.status === "waiting") return badge(t("staff.guests.waiting"), "pending");
  const properties = {
    checked: party.isCheckedIn,
    disabled: !can("participants:write"),
    ariaLabel: joined(party.name, whenOf(event)),
  };
  return tick(properties, (isCheckedIn) => request("PATCH", pathOf(party), { isCheckedIn }));
}

/**
 * @param {DeskEvent[]} dates
 * @param {Participant[]} parties
 */
function grid(dates, parties) {
  const shown = parties.filter(({ eventId }) => dates.some(({ id }) => id === eventId));
  if (shown.length === 0) return line("detail date", t("staff.door.noneBooked"));
  // One address can hold several enrolments, as a parent's does. Two parties of one name on one date get a row each.
  const namesakes = Map.groupBy(shown, ({ eventId, guestId, name }) => `${eventId} ${guestId} ${name}`);
  const keyed = [...namesakes.values()].flatMap((same) =>
    same.map((party, rank) => ({ party, key: `${rank} ${party.guestId} ${party.name}` })),
  );
  const people = [...Map.groupBy(keyed, ({ key }) => key).values()].map((row) =>
    row.map(({ party }) => party),
  );
  people.sort(([a], [b]) => a.name.localeCompare(b.name, locale));
  const days = formatIn(zone, { day: "numeric", month: "short" });
  const headers = dates.map(({ id, startDate }) =>
    element("a", { href: doorLink(id) }, days.format(new Date(startDate))),
  );
  const rows = people.map((own) => {
    const [{ name }] = own;
    const coming = own.filter(
      ({ eventId, enrolmentId }) =>
        enrolmentId && dates.some(({ id, startDate }) => id === eventId && startDate > now()),
    );
    const texts = {
      question: t("staff.attendance.leaveQuestion", { name }),
      detail: t("staff.attendance.startedStay"),
      yes: t("staff.attendance.leave"),
    };
    async function leaveAll() {
      const [first, ...others] = new Set(coming.map(({ enrolmentId }) => `enrolments/${enrolmentId}`));
      if (!(await destroy(first, texts))) return;
      for (const path of others) await request("DELETE", path);
    }
    const leave = actionButton(t("staff.attendance.leave"), name, leaveAll, "quiet destructive");
    const cells = dates.map((date) =>
      cell(
        own.find(({ eventId }) => eventId === date.id),
        date,
      ),
    );
    return [
      name,
      ...cells,
      element(
        "span",
        {},
        String(own.filter(({ isCheckedIn }) => isCheckedIn).length),
        coming.length > 0 && can("participants:write") ? leave : "",
      ),
    ];
  });
  return table(
    t("staff.attendance.title"),
    [t("staff.field.name"), ...headers, t("staff.guests.checkedIn")],
    rows,
  );
}

export async function attendanceScreen() {
  const seriesId = parameter("id");
  /** @type {DeskEvent | undefined} */
  let next;
  const enrol = button(t("staff.attendance.enrol"), () => next && bookSeats(next), "primary");
  const header = screenHeader(t("staff.attendance.title"), enrol);
  const place = element("div");
  let drawn = "";

  async function draw() {
    /** @type {[DeskEvent[], Participant[]]} */
    const [events, parties] = await Promise.all([
      readAll(withQuery("events", { seriesId })),
      readAll(withQuery("participants", { seriesId })),
    ]);
    const held = events.filter(({ isCancelled }) => !isCancelled);
    const pastCount = held.filter(({ startDate }) => startDate <= now()).length;
    next = held[pastCount];
    enrol.hidden = !next || !can("participants:write");
    if (held[0]) select("h1", HTMLElement, header).textContent = titleOf(next ?? held[0]);
    const dates = held[0]?.isCourse ? held : held.slice(Math.max(pastCount - REACH, 0), pastCount + REACH);
    if (JSON.stringify([dates, parties]) === drawn) return;
    drawn = JSON.stringify([dates, parties]);

    // A tick draws the table again, which must keep its place and the focus.
    const focused = place.contains(document.activeElement) && document.activeElement?.ariaLabel;
    const scrolled = place.firstElementChild?.scrollLeft ?? 0;
    place.replaceChildren(grid(dates, parties));
    place.firstElementChild?.scrollTo(scrolled, 0);
    [...place.querySelectorAll("input")].find(({ ariaLabel }) => ariaLabel === focused)?.focus();
  }

  /** @param {unknown} error */
  function fail(error) {
    drawn = "";
    place.replaceChildren(line("error", messageOf(error)));
  }
  await draw();
  follow(
    place,
    ["event", "participant"],
    coalesced(() => draw().catch(fail)),
  );
  return [header, place];
}
