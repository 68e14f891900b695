// Staff change a booking, move it, send it again or end it.
/** @import { DeskEvent, Participant } from "../../types.js" */

import { confirmed } from "../../shared/confirm.js";
import { field } from "../../shared/controls.js";
import { announce, element, joined, line } from "../../shared/dom.js";
import { createOnce, readOffers, request, withQuery } from "../../shared/request.js";
import { linkTo, parameter } from "../address.js";
import { desk, now } from "../desk/desk.js";
import { coalesced } from "../desk/live.js";
import { titleOf, whenOf } from "../events/row.js";
import { actionButton, destroy } from "../forms/actions.js";
import { choice } from "../forms/fields.js";
import { formDialog } from "../forms/form.js";
import { edits } from "../forms/plan-fields.js";
import { counted } from "../lists/row-parts.js";
import { partyFields } from "./party-fields.js";

/** @type {(party: Participant) => string} */
export const pathOf = ({ eventId, id }) => `events/${eventId}/participants/${id}`;

/** @type {(party: Participant) => string} */
const toldOf = ({ name, email }) =>
  desk.hasNotices && email ? `${name} will be told.` : "Nobody will be told.";

/**
 * Asks first, and resolves to whether it was recorded.
 * @param {Participant} party
 */
export async function recordNoShow(party) {
  const detail = `${party.name} gives up ${counted(party.seats, "seat")}, and is not told.`;
  if (!(await confirmed({ question: "Record a no-show?", detail, yes: "Record no-show" }))) return false;
  await createOnce(`${pathOf(party)}/cancel`, { kind: "no_show" });
  announce(`${party.name} is recorded as a no-show.`);
  return true;
}

/** @param {Participant} party */
async function cancel(party) {
  const kind = choice("Counts as", "kind", [
    ["", "What the rules say"],
    ["early", "In time"],
    ["late", "Late"],
  ]);
  kind.node.hidden = party.status === "waiting";
  const save = async () => {
    await createOnce(`${pathOf(party)}/cancel`, { kind: kind.input.value || null });
    announce("Cancelled.");
    return true;
  };
  const content = [kind.node, line("detail", toldOf(party))];
  return formDialog({
    title: "Cancel this booking?",
    content,
    submit: "Cancel booking",
    dismiss: "Keep",
    save,
  });
}

/**
 * @param {Participant} party
 * @param {DeskEvent} event
 */
async function move(party, event) {
  const search = field("Find a class", { name: "q", type: "search", value: event.title ?? "" });
  const target = choice("New date", "eventId", []);
  async function offer() {
    const query = { q: search.input.value, selectable: "true", seats: String(party.seats), limit: "50" };
    /** @type {DeskEvent[]} */
    const events = await readOffers(withQuery("events", query));
    const others = events.filter(({ id }) => id !== event.id);
    target.input.replaceChildren(
      ...others.map((other) => new Option(joined(whenOf(other), titleOf(other)), other.id)),
    );
    target.complain(others.length > 0 ? "" : "No such event has room.");
  }
  search.input.oninput = coalesced(offer);
  await offer();
  const moved = await formDialog({
    title: `Move ${party.name}`,
    content: [search.node, target.node, line("detail", toldOf(party))],
    submit: "Move",
    save: () => createOnce(`${pathOf(party)}/move`, { eventId: target.input.value }),
  });
  if (moved) announce("Moved.");
  return moved;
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
  status.textContent = isTold ? "The guest is told of a change of seats or e-mail." : "";

  async function resend() {
    await createOnce(`${pathOf(party)}/resend`, {});
    status.textContent = `The booking is on its way to ${party.email} again.`;
  }

  const mistake = {
    question: "Delete this booking?",
    detail: `It leaves no trace in the guest's history. ${toldOf(party)}`,
  };
  /** @param {() => void} close */
  function actions(close) {
    /** @type {(title: string, end: () => Promise<unknown>, className?: string) => HTMLElement} */
    const ending = (title, end, className) =>
      actionButton(title, "", async () => (await end()) && close(), className);
    const buttons = [
      party.guestId && element("a", { href: linkTo("guest", { id: party.guestId }) }, "History"),
      isTold && actionButton("Resend", "", resend),
      ending("Move", () => move(party, event)),
      party.status === "booked" &&
        event.startDate > now() &&
        ending("No-show", () => recordNoShow(party), "quiet destructive"),
      ending("Cancel booking", () => cancel(party), "quiet destructive"),
      ending("Delete", () => destroy(pathOf(party), mistake), "quiet destructive"),
    ];
    return buttons.filter((node) => node instanceof Node);
  }

  const save = () => request("PATCH", pathOf(party), edits(original, read()));
  const content = [...nodes, status];
  if (
    await formDialog({
      title: "Edit booking",
      content,
      submit: "Save",
      dismiss: "Close",
      save,
      actions,
      signal,
    })
  )
    announce("Saved.");
}
