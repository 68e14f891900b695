// Prints the door list with every guest, whatever the screen has loaded or is searching for.
/** @import { DeskEvent, Participant } from "../../types.js" */
import { element, joined, line } from "../../shared/dom.js";
import { request, withQuery } from "../../shared/request.js";
import { titleOf, whenOf } from "../events/row.js";

/**
 * @param {DeskEvent} event
 * @param {Participant["status"]} status
 */
async function everyone(event, status) {
  /** @type {Participant[]} */
  const guests = [];
  /** @type {string | undefined} */
  let cursor;
  do {
    /** @type {{ body: Participant[], cursor?: string }} */
    const page = await request(
      "GET",
      withQuery(`events/${event.id}/participants`, { status, cursor, limit: "1000" }),
    );
    guests.push(...page.body);
    cursor = page.cursor;
  } while (cursor);
  return guests;
}

/**
 * @param {string} caption
 * @param {Participant[]} guests
 */
function table(caption, guests) {
  /** @type {(tag: "th" | "td", texts: string[]) => HTMLElement} */
  const tableRow = (tag, texts) =>
    element("tr", {}, ...texts.map((text) => element(tag, { dir: "auto" }, text)));
  const body = element("tbody");
  for (const { isCheckedIn, name, seats, note } of guests) {
    body.append(tableRow("td", [isCheckedIn ? "☑" : "☐", name, String(seats), note ?? ""]));
  }
  const head = element("thead", {}, tableRow("th", ["Here", "Name", "Seats", "Note"]));
  return element("table", { hidden: guests.length === 0 }, element("caption", {}, caption), head, body);
}

/** @param {DeskEvent} event */
export async function printDoorList(event) {
  const [booked, waiting] = await Promise.all([everyone(event, "booked"), everyone(event, "waiting")]);
  const { compare } = new Intl.Collator();
  const sheet = element(
    "div",
    { className: "printout" },
    element("h1", { dir: "auto" }, titleOf(event)),
    line(
      "",
      joined(whenOf(event), event.locationName, `${event.participantCount} of ${event.capacity} booked`),
    ),
    table(
      "Booked",
      booked.sort((a, b) => compare(a.name, b.name)),
    ),
    table("Waitlist", waiting),
  );
  document.querySelector(".printout")?.remove();
  document.body.append(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}
