/** @import { DeskEvent, Guest, Participant } from "../../types.js" */

import { button, field, seatStepper } from "../../shared/controls.js";
import { element, joined } from "../../shared/dom.js";
import { answersOf, questionField } from "../../shared/questions.js";
import { readOffers, withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { desk } from "../desk/desk.js";
import { coalesced } from "../desk/live.js";
import { valuesOf } from "../forms/plan-fields.js";

/**
 * Offers the known guests that match what is typed as a name.
 * @param {HTMLInputElement} name
 * @param {(guest: Guest) => void} choose
 */
function suggestions(name, choose) {
  const node = element("div", {
    className: "chips suggestions",
    role: "group",
    ariaLabel: t("staff.door.known"),
  });
  const read = coalesced(async () => {
    const q = name.value.trim();
    /** @type {Guest[]} */
    const found = q.length < 2 ? [] : await readOffers(withQuery("guests", { q, limit: "5" }));
    if (q !== name.value.trim()) return;
    const offer = (/** @type {Guest} */ guest) =>
      button(joined(guest.name, guest.email), () => {
        node.replaceChildren();
        choose(guest);
      });
    node.replaceChildren(...found.map(offer));
  });
  name.addEventListener("input", read);
  return node;
}

/**
 * Staff may leave any question open.
 * @param {DeskEvent} event
 * @param {Participant} [party] With none, the name completes from the known guests.
 */
export function partyFields(event, party) {
  const name = field(t("staff.field.name"), { name: "name", autocomplete: "off", value: party?.name ?? "" });
  const email = field(t("staff.field.optionalEmail"), {
    name: "email",
    inputMode: "email",
    autocomplete: "off",
    value: party?.email ?? "",
  });
  const seats = seatStepper();
  seats.input.value = String(party?.seats ?? 1);
  const note = field(t("staff.field.optionalNote"), { name: "note", value: party?.note ?? "" });
  const questions = desk.questions
    .filter(({ tag }) => !tag || event.tags.some((own) => own.toLowerCase() === tag.toLowerCase()))
    .map((question) => {
      const answer = party?.answers.find(({ name }) => name === question.name)?.value;
      return questionField(question, { answer, isRequired: false, isForStaff: true });
    });

  /** @param {Guest} guest */
  function choose(guest) {
    name.input.value = guest.name ?? guest.email;
    email.input.value = guest.email;
    const phone = questions.find(({ question }) => question.type === "phone");
    if (phone) phone.input.value ||= guest.phone ?? "";
    email.input.focus();
  }

  const nodes = [name, email, seats, note, ...questions].map(({ node }) => node);
  if (!party) nodes.splice(1, 0, suggestions(name.input, choose));
  /** @type {() => Record<string, unknown>} */
  const read = () => ({ ...valuesOf([name, email, seats, note]), answers: answersOf(questions) });
  return { nodes, read };
}
