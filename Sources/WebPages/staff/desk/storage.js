// Keeps values in this browser. One that blocks site data throws on any use, and then nothing is kept.
import { root } from "../../shared/request.js";

/** @type {(name: string) => string} Several desks can share an origin, each under its own path. */
const keyOf = (name) => `frontdesk-${name} ${root.pathname}`;

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} value Null forgets it.
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), value);
  } catch {
    // The value lasts until a reload.
  }
}
