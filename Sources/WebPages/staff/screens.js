// Lists the screens in the order of the navigation, and the items that open over any of them.

import { can, isOwner } from "./desk/desk.js";
import { openBooking } from "./door/booking-dialog.js";
import { doorScreen } from "./door/screen.js";
import { openEvent, openSeries } from "./events/form.js";
import { eventsScreen } from "./events/screen.js";
import { openGuest } from "./guests/form.js";
import { guestScreen } from "./guests/guest.js";
import { guestsScreen } from "./guests/screen.js";
import { openMessage } from "./messages/dialog.js";
import { sendScreen } from "./messages/screen.js";
import { searchScreen } from "./search/screen.js";
import { settingsScreen } from "./settings/screen.js";
import { startScreen } from "./start/screen.js";
import { todayScreen } from "./today/screen.js";
import { openTodo } from "./todos/form.js";
import { todosScreen } from "./todos/screen.js";

/**
 * `draw` is called on arriving at `#name`, and what it gives is dropped on leaving. It starts with a
 * `screenHeader`. It is not called again when a parameter changes: lists and filters follow the address
 * themselves, and anything else can with `follow`. After a write nothing need be redrawn by hand.
 * @typedef {object} Screen
 * @property {string} name
 * @property {string} title
 * @property {() => boolean} isAllowed
 * @property {() => Node[] | Promise<Node[]>} draw
 * @property {string} [under] Keeps it out of the navigation, where the screen of this name is marked instead.
 * @property {string} [subject] A change of this parameter does draw the screen again.
 */

/** @param {...string} resources */
const mayReadAny = (...resources) => resources.some((resource) => can(`${resource}:read`));

export const maySearch = () => mayReadAny("events", "participants", "todos", "messages");

/** @type {Screen[]} */
export const screens = [
  {
    name: "today",
    title: "Today",
    isAllowed: () => mayReadAny("events", "todos", "messages"),
    draw: todayScreen,
  },
  { name: "events", title: "Events", isAllowed: () => can("events:read"), draw: eventsScreen },
  {
    name: "door",
    title: "Door list",
    isAllowed: () => can("events:read"),
    draw: doorScreen,
    under: "events",
    subject: "id",
  },
  { name: "guests", title: "Guests", isAllowed: () => can("participants:read"), draw: guestsScreen },
  {
    name: "guest",
    title: "Guest",
    isAllowed: () => can("participants:read"),
    draw: guestScreen,
    under: "guests",
    subject: "id",
  },
  { name: "todos", title: "To-dos", isAllowed: () => can("todos:read"), draw: todosScreen },
  { name: "send", title: "Send", isAllowed: () => can("messages:read"), draw: sendScreen },
  { name: "settings", title: "Settings", isAllowed: isOwner, draw: settingsScreen },
  {
    name: "start",
    title: "Set up",
    isAllowed: isOwner,
    draw: startScreen,
    under: "settings",
    subject: "step",
  },
  { name: "search", title: "Search", isAllowed: maySearch, draw: searchScreen, under: "search" },
];

/**
 * While the address has `kind=ID`, that kind's dialog is open. Its function resolves when the dialog has
 * closed, and passes on `signal`, which closes it on Back.
 * @type {Record<string, (id: string, signal: AbortSignal) => Promise<unknown>>}
 */
export const items = {
  event: openEvent,
  series: openSeries,
  booking: openBooking,
  person: openGuest,
  todo: openTodo,
  message: openMessage,
};
