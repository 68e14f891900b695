// Lists the screens in the order of the navigation, and the items that open over any of them. The code of each is
// loaded when it is first opened.

import { loaded } from "../shared/states.js";
import { t } from "../shared/words.js";
import { can, isOwner } from "./desk/desk.js";

/**
 * The function that `code` gives is called on arriving at `#name`, and what it draws is dropped on leaving. It starts
 * with a `screenHeader`. It is not called again when a parameter changes: lists and filters follow the address
 * themselves, and anything else can with `follow`. After a write nothing need be redrawn by hand.
 * @typedef {object} Screen
 * @property {string} name
 * @property {string} title
 * @property {() => boolean} isAllowed
 * @property {() => Promise<() => Node[] | Promise<Node[]>>} code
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
    title: t("staff.today.title"),
    isAllowed: () => mayReadAny("events", "todos", "messages"),
    code: async () => (await loaded(import("./today/screen.js"))).todayScreen,
  },
  {
    name: "events",
    title: t("staff.events.title"),
    isAllowed: () => can("events:read"),
    code: async () => (await loaded(import("./events/screen.js"))).eventsScreen,
    subject: "view",
  },
  {
    name: "door",
    title: t("staff.door.title"),
    isAllowed: () => can("events:read"),
    code: async () => (await loaded(import("./door/screen.js"))).doorScreen,
    under: "events",
    subject: "id",
  },
  {
    name: "attendance",
    title: t("staff.attendance.title"),
    isAllowed: () => can("events:read") && can("participants:read"),
    code: async () => (await loaded(import("./term/attendance.js"))).attendanceScreen,
    under: "events",
    subject: "id",
  },
  {
    name: "closures",
    title: t("staff.closures.title"),
    isAllowed: () => can("events:read"),
    code: async () => (await loaded(import("./term/closures.js"))).closuresScreen,
    under: "events",
  },
  {
    name: "figures",
    title: t("staff.figures.title"),
    isAllowed: () => can("events:read"),
    code: async () => (await loaded(import("./term/figures.js"))).figuresScreen,
    under: "events",
  },
  {
    name: "import",
    title: t("staff.import.title"),
    isAllowed: () => ["events", "participants", "todos"].some((kind) => can(`${kind}:write`)),
    code: async () => (await loaded(import("./import/screen.js"))).importScreen,
    under: "import",
    subject: "kind",
  },
  {
    name: "guests",
    title: t("staff.guests.title"),
    isAllowed: () => can("participants:read"),
    code: async () => (await loaded(import("./guests/screen.js"))).guestsScreen,
  },
  {
    name: "guest",
    title: t("staff.guests.guest"),
    isAllowed: () => can("participants:read"),
    code: async () => (await loaded(import("./guests/guest.js"))).guestScreen,
    under: "guests",
    subject: "id",
  },
  {
    name: "todos",
    title: t("staff.todos.title"),
    isAllowed: () => can("todos:read"),
    code: async () => (await loaded(import("./todos/screen.js"))).todosScreen,
  },
  {
    name: "send",
    title: t("staff.messages.send"),
    isAllowed: () => can("messages:read"),
    code: async () => (await loaded(import("./messages/screen.js"))).sendScreen,
  },
  {
    name: "settings",
    title: t("staff.settings.title"),
    isAllowed: isOwner,
    code: async () => (await loaded(import("./settings/screen.js"))).settingsScreen,
  },
  {
    name: "start",
    title: t("staff.start.title"),
    isAllowed: isOwner,
    code: async () => (await loaded(import("./start/screen.js"))).startScreen,
    under: "settings",
    subject: "step",
  },
  {
    name: "search",
    title: t("staff.search.title"),
    isAllowed: maySearch,
    code: async () => (await loaded(import("./search/screen.js"))).searchScreen,
    under: "search",
  },
];

/**
 * While the address has `kind=ID`, that kind's dialog is open. Its function resolves when the dialog has
 * closed, and passes on `signal`, which closes it on Back.
 * @type {Record<string, () => Promise<(id: string, signal: AbortSignal) => Promise<unknown>>>}
 */
export const items = {
  event: async () => (await loaded(import("./events/form.js"))).openEvent,
  series: async () => (await loaded(import("./events/form.js"))).openSeries,
  following: async () => (await loaded(import("./events/form.js"))).openFollowing,
  booking: async () => (await loaded(import("./door/booking-dialog.js"))).openBooking,
  person: async () => (await loaded(import("./guests/form.js"))).openGuest,
  todo: async () => (await loaded(import("./todos/form.js"))).openTodo,
  message: async () => (await loaded(import("./messages/dialog.js"))).openMessage,
};
