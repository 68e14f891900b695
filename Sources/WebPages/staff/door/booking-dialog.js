// Staff change a booking, move it, send it again or end it.
/** @import { DeskEvent, Participant } from "../../types.js" */

import { confirmed } from "../../shared/confirm.js";
import { field } from "../../shared/controls.js";
import { announce, element, joined } from "../../shared/dom.js";
import { createOnce, readOffers, request, withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { linkTo, parameter } from "../address.js";
import { desk } from "../desk/desk.js";
import { coalesced } from "../desk/live.js";
import { titleOf, whenOf } from "../events/row.js";
import { actionButton, destroy } from "../forms/actions.js";
import { choice } from "../forms/fields.js";
import { formDialog } from "../forms/form.js";
import { edits } from "../forms/plan-fields.js";
import { tellingSwitch } from "../forms/telling.js";
import { partyFields } from "./party-fields.js";

/** @type {(party: Participant) => string} */
export const pathOf = ({ eventId, id }) => `events/${eventId}/participants/${id}`;

/** @type {(party: Participant) => string} */
const toldOf = ({ name, email }) =>
  desk.hasNotices && email ? t("staff.door.willBeTold", { name }) : t("staff.effect.nobody");

/**
 * Asks first, and resolves to whether it was recorded.
 * @param {Participant} party
 */
export async function recordNoShow(party) {
  const detail = t("staff.door.givesUp", { name: party.name, count: party.seats });
  if (
    !(await confirmed({
      question: t("staff.door.noShowQuestion"),
      detail,
      yes: t("staff.door.recordNoShow"),
    }))
  )
    return false;
  await createOnce(`${pathOf(party)}/cancel`, { kind: "no_show" });
  announce(t("staff.door.isNoShow", { name: party.name }));
  return true;
}

/** @param {Participant} party */
async function cancel(party) {
  const kind = choice(t("staff.door.countsAs"), "kind", [
    ["", t("staff.door.byRules")],
    ["early", t("staff.door.inTime")],
    ["late", t("staff.door.late")],
  ]);
  kind.node.hidden = party.status === "waiting";
  const telling = tellingSwitch(party.email !== null);
  const save = async () => {
    await createOnce(telling.addTo(`${pathOf(party)}/cancel`), { kind: kind.input.value || null });
    announce(t("staff.door.wasCancelled"));
    return true;
  };
  const content = [kind.node, telling.node];
  return formDialog({
    title: t("staff.door.cancelQuestion"),
    content,
    submit: t("staff.door.cancel"),
    dismiss: t("staff.keep"),
    save,
  });
}

/**
 * @param {Participant} party
 * @param {DeskEvent} event
 */
async function move(party, event) {
  const search = field(t("staff.door.findClass"), { name: "q", type: "search", value: event.title ?? "" });
  const target = choice(t("staff.door.newDate"), "eventId", []);
  const telling = tellingSwitch(party.email !== null);
  async function offer() {
    const query = { q: search.input.value, selectable: "true", seats: String(party.seats), limit: "50" };
    /** @type {DeskEvent[]} */
    const events = await readOffers(withQuery("events", query));
    const others = events.filter(({ id }) => id !== event.id);
    target.input.replaceChildren(
      ...others.map((other) => new Option(joined(whenOf(other), titleOf(other)), other.id)),
    );
    target.complain(others.length > 0 ? "" : t("staff.door.noTarget"));
  }
  search.input.oninput = coalesced(offer);
  // Enter would submit the form, and so move the party to whichever date comes first.
  search.input.onkeydown = (press) => {
    if (press.key === "Enter") press.preventDefault();
  };
  await offer();
  const moved = await formDialog({
    title: t("staff.door.moveTitle", { name: party.name }),
    content: [search.node, target.node, telling.node],
    submit: t("staff.door.move"),
    save: () => createOnce(telling.addTo(`${pathOf(party)}/move`), { eventId: target.input.value }),
  });
  if (moved) announce(t("staff.door.moved"));
  return moved;
}

/**
 * A new name with a new address may be two corrections, or another person, who must not see what the first has written.
 * @param {Participant} party
 * @param {Record<string, unknown>} patch
 */
async function withoutFormerWords({ name, email, note, answers }, patch) {
  if (!email || !("name" in patch && "email" in patch) || (!note && answers.length === 0)) return patch;
  const isOther = await confirmed({
    question: t("staff.door.otherQuestion"),
    detail: t("staff.door.otherDetail", { name }),
    yes: t("staff.door.isOther"),
    no: t("staff.door.isSame"),
  });
  if (!isOther) return patch;
  const typed = Object.entries(patch.answers ?? {});
  const own = answers.map(({ name, value }) => [
    name,
    typed.find(([key, given]) => key === name && given !== value)?.[1] ?? null,
  ]);
  return { note: null, ...patch, answers: Object.fromEntries([...typed, ...own]) };
}

/**
 * @param {string} id It names a participant of the event whose door list is open.
 * @param {AbortSignal} signal
 */
export async function openBooking(id, signal) {
  const eventPath = `events/${encodeURIComponent(parameter("id"))}`;
  /** @type {{ body: DeskEvent }} */
  const { body: event } = await request("GET", eventPath);
  /** @type {{ body: Participant }} */
  const { body: party } = await request("GET", `${eventPath}/participants/${id}`);
  const { nodes, read } = partyFields(event, party);
  const original = read();
  const isTold = desk.hasNotices && party.email;
  const status = element("p", { className: "detail", role: "status" });

  async function resend() {
    await createOnce(`${pathOf(party)}/resend`, {});
    status.textContent = t("staff.door.resent", { email: party.email });
  }

  const mistake = {
    question: t("staff.door.deleteQuestion"),
    detail: t("staff.door.noTrace", { told: toldOf(party) }),
  };
  /** @param {() => void} close */
  function actions(close) {
    /** @type {(title: string, end: () => Promise<unknown>, className?: string) => HTMLElement} */
    const ending = (title, end, className) =>
      actionButton(title, "", async () => (await end()) && close(), className);
    const buttons = [
      party.guestId &&
        element("a", { href: linkTo("guest", { id: party.guestId }) }, t("staff.guests.history")),
      isTold && actionButton(t("staff.door.resend"), "", resend),
      !event.isCourse && ending(t("staff.door.move"), () => move(party, event)),

      ending(t("staff.door.cancel"), () => cancel(party), "quiet destructive"),
      ending(t("staff.delete"), () => destroy(pathOf(party), mistake), "quiet destructive"),
    ];
    return buttons.filter((node) => node instanceof Node);
  }

  const telling = tellingSwitch(party.email !== null);
  const save = async () =>
    request("PATCH", telling.addTo(pathOf(party)), await withoutFormerWords(party, edits(original, read())));
  const content = [...nodes, telling.node, status];
  if (
    await formDialog({
      title: t("staff.door.editBooking"),
      content,
      submit: t("staff.save"),
      dismiss: t("staff.close"),
      save,
      actions,
      signal,
    })
  )
    announce(t("staff.saved"));
}
