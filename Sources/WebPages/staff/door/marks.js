// The screen and the paper show the same order, marks and answers.
/** @import { Participant } from "../../types.js" */

import { locale, t } from "../../shared/words.js";
import { readAll } from "../lists/list.js";

/** @typedef {Participant & { marks: string[] }} MarkedParty */

/**
 * Marks first visits and addresses that are there twice. The booked are put in alphabetical order.
 * @param {Participant[]} parties They are of one event, and have one status.
 * @returns {Promise<MarkedParty[]>}
 */
export async function marked(parties) {
  if (parties.length === 0) return [];
  const [{ eventId, status }] = parties;
  /** @type {Participant[]} */
  const newcomers = await readAll(`events/${eventId}/participants?status=${status}&firstVisit=true`);
  const firstVisits = new Set(newcomers.map(({ id }) => id));
  const byGuest = Map.groupBy(parties, ({ guestId }) => guestId);
  const list = parties.map((party) => {
    const isTwice = party.guestId !== null && byGuest.get(party.guestId)?.length !== 1;
    const marks = [
      firstVisits.has(party.id) ? t("staff.door.firstVisit") : "",
      isTwice ? t("staff.door.twice") : "",
    ];
    return { ...party, marks: marks.filter(Boolean) };
  });
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return status === "booked" ? list.sort((a, b) => compare(a.name, b.name)) : list;
}

/** @param {Participant} party */
export function answerTexts({ answers }) {
  const word = (/** @type {string | boolean} */ value) =>
    typeof value === "string" ? value : value ? t("staff.yes") : t("staff.no");
  return answers.map(({ label, value }) => `${label}: ${word(value)}`);
}
