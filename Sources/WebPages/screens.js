// The screens in the order of the navigation, and the items that open over any of them.
import { can } from "./desk.js";
import { sendScreen } from "./send.js";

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
 * @property {string} [subject] A parameter whose change does draw it anew.
 */

/** @type {Screen[]} */
export const screens = [
  { name: "send", title: "Send", isAllowed: () => can("messages:read"), draw: sendScreen },
];

/**
 * While the address has `kind=ID`, that kind's dialog is open. Its function resolves when the dialog has
 * closed, and passes on `signal`, which closes it on Back.
 * @type {Record<string, (id: string, signal: AbortSignal) => Promise<unknown>>}
 */
export const items = {};
