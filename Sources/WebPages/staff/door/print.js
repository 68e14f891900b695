// Prints the door list with every guest, whatever the screen has loaded or is searching for.
/** @import { MarkedParty } from "./marks.js" */
/** @import { DeskEvent, Participant } from "../../types.js" */

import { element, joined, line } from "../../shared/dom.js";
import { t } from "../../shared/words.js";

import { titleOf, whenOf } from "../events/row.js";
import { readAll } from "../lists/list.js";
import { answerTexts, marked } from "./marks.js";

/**
 * @param {DeskEvent} event
 * @param {Participant["status"]} status
 */
async function everyone(event, status) {
  return marked(await readAll(`events/${event.id}/participants?status=${status}`));
}

/**
 * @param {string} caption
 * @param {MarkedParty[]} guests
 */
function table(caption, guests) {
  /** @type {(tag: "th" | "td", texts: string[]) => HTMLElement} */
  const tableRow = (tag, texts) =>
    element("tr", {}, ...texts.map((text) => element(tag, { dir: "auto" }, text)));
  const body = element("tbody");
  for (const guest of guests) {
    const notes = joined(...guest.marks, guest.note, ...answerTexts(guest));
    body.append(tableRow("td", [guest.isCheckedIn ? "☑" : "☐", guest.name, String(guest.seats), notes]));
  }
  const head = element(
    "thead",
    {},
    tableRow("th", [
      t("staff.door.here"),
      t("staff.field.name"),
      t("staff.field.seats"),
      t("staff.field.note"),
    ]),
  );
  return element("table", { hidden: guests.length === 0 }, element("caption", {}, caption), head, body);
}

/** @param {DeskEvent} event */
export async function printDoorList(event) {
  const [booked, waiting] = await Promise.all([everyone(event, "booked"), everyone(event, "waiting")]);

  const sheet = element(
    "div",
    { className: "printout" },
    element("h1", { dir: "auto" }, titleOf(event)),
    line(
      "",
      joined(
        whenOf(event),
        event.locationName,
        t("staff.events.booked", { booked: event.participantCount, capacity: event.capacity }),
      ),
    ),
    table(t("staff.door.booked"), booked),
    table(t("staff.door.waitlist"), waiting),
  );
  document.querySelector(".printout")?.remove();
  document.body.append(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}
