// Staff book a party, add it at the door, change it or remove it.
/** @import { DeskEvent, Participant } from "../../types.js" */

import { field, stepper } from "../../shared/controls.js";
import { announce, element, line } from "../../shared/dom.js";
import { createOnce, request } from "../../shared/request.js";
import { parameter } from "../address.js";
import { desk } from "../desk/desk.js";
import { coalesced, follow } from "../desk/live.js";
import { eventBadges, titleOf, whenOf } from "../events/row.js";
import { actionButton, destroy } from "../forms/actions.js";
import { toggle } from "../forms/fields.js";
import { formDialog } from "../forms/form.js";
import { edits, valuesOf } from "../forms/plan-fields.js";
import { row } from "../lists/parts.js";

/** @param {Participant} [guest] */
function guestFields(guest) {
  const seats = stepper("Seats", "seats");
  seats.input.value = String(guest?.seats ?? 1);
  const controls = [
    field("Name", { name: "name", autocomplete: "off", value: guest?.name ?? "" }),
    field("E-mail (optional)", {
      name: "email",
      inputMode: "email",
      autocomplete: "off",
      value: guest?.email ?? "",
    }),
    seats,
    field("Note (optional)", { name: "note", value: guest?.note ?? "" }),
  ];
  return { nodes: controls.map(({ node }) => node), read: () => valuesOf(controls) };
}

/**
 * Follows the event, whose seats can go while a form is open.
 * @param {DeskEvent} event
 */
function eventSummary(event) {
  const node = element("div");
  /** @param {DeskEvent} shown */
  const draw = (shown) =>
    node.replaceChildren(
      row([line("title", titleOf(shown)), line("detail", whenOf(shown))], eventBadges(shown)),
    );
  /** @type {() => Promise<{ body: DeskEvent }>} */
  const read = () => request("GET", `events/${event.id}`);
  // What went wrong with the event shows when the form is sent.
  follow(
    node,
    ["event"],
    coalesced(() =>
      read().then(
        ({ body }) => draw(body),
        () => {},
      ),
    ),
  );
  draw(event);
  return node;
}

/** @param {DeskEvent} event */
export async function bookSeats(event) {
  const { nodes, read } = guestFields();
  const waitlist = toggle("Join the waitlist if there is no room", { checked: event.seatsLeft === 0 });
  waitlist.node.hidden = !event.hasWaitlist;
  /** @type {Participant | undefined} */
  const guest = await formDialog({
    title: "Book seats",
    content: [eventSummary(event), ...nodes, waitlist.node],
    submit: "Book",
    save: () =>
      createOnce(`events/${event.id}/participants`, {
        ...read(),
        joinWaitlist: event.hasWaitlist && waitlist.input.checked,
      }),
  });
  if (guest) announce(`${guest.name} is ${guest.status}.`);
}

/** @param {DeskEvent} event */
export async function addWalkIn(event) {
  const { nodes, read } = guestFields();
  /** @type {Participant | undefined} */
  const guest = await formDialog({
    title: "Add a walk-in",
    content: [eventSummary(event), ...nodes],
    submit: "Check in",
    save: () => createOnce(`events/${event.id}/participants?walkIn=true`, { ...read(), isCheckedIn: true }),
  });
  if (guest) announce(`${guest.name} is checked in.`);
}

/**
 * @param {string} id It names a participant of the event whose door list is open.
 * @param {AbortSignal} signal
 */
export async function openBooking(id, signal) {
  const path = `events/${encodeURIComponent(parameter("id"))}/participants/${id}`;
  /** @type {{ body: Participant }} */
  const { body: guest } = await request("GET", path);
  const { nodes, read } = guestFields(guest);
  const original = read();
  const isTold = desk.hasNotices && guest.email;
  const texts = {
    question: "Cancel this booking?",
    detail: isTold ? `${guest.name} will be told.` : guest.name,
    yes: "Cancel booking",
  };
  const reply = await formDialog({
    title: "Edit booking",
    content: [...nodes, line("detail", isTold ? "The guest is told of a change of seats or e-mail." : "")],
    submit: "Save",
    dismiss: "Close",
    save: () => request("PATCH", path, edits(original, read())),
    actions: (close) => [
      actionButton(
        "Cancel booking",
        "",
        async () => (await destroy(path, texts)) && close(),
        "quiet destructive",
      ),
    ],
    signal,
  });
  if (reply) announce("Saved.");
}
