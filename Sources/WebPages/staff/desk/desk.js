// Holds what the server says about itself and the token, which is read before any screen is drawn.
/** @import { CurrentToken, Desk, Instant } from "../../types.js" */

import { byId } from "../../shared/dom.js";
import { codeOf } from "../../shared/problem.js";
import { request } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { foreignZoneName, formatIn } from "../../shared/zoned.js";

/** @type {Desk} */
export let desk;
/** This is the desk's zone, or else the browser's. */
export let zone = "UTC";
/**
 * It is null if the server needs no token.
 * @type {CurrentToken | null}
 */
export let currentToken = null;
let clockOffset = 0;

export async function readDesk() {
  /** @type {{ body: Desk }} */
  const { body } = await request("GET", "desk");
  desk = body;
  zone = desk.timeZone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone;
  clockOffset = Date.parse(desk.now) - Date.now();
  byId("desk").textContent = desk.name;
  byId("zone").textContent = zoneHint();
}

export async function readToken() {
  try {
    /** @type {{ body: CurrentToken }} */
    const { body } = await request("GET", "tokens/current");
    currentToken = body;
  } catch (error) {
    if (codeOf(error) !== "auth_disabled") throw error;
  }
}

export const isOwner = () => currentToken?.isOwner ?? true;

/** @param {string} scope Writing includes reading. */
export function can(scope) {
  if (isOwner()) return true;
  const including = [scope, scope.replace(":read", ":write"), scope === "events:read" && "checkin:write"];
  return currentToken?.scopes.some((held) => including.includes(held)) ?? false;
}

/**
 * Returns the time by the server's clock.
 * @returns {Instant}
 */
export function now() {
  return `${new Date(Date.now() + clockOffset).toISOString().slice(0, 19)}Z`;
}

/**
 * Formats a short day and time in the desk's zone, with the year unless that is this one.
 * @param {Instant} instant
 */
export function momentOf(instant) {
  const date = new Date(instant);
  const years = formatIn(zone, { year: "numeric" });
  const year = years.format(date) === years.format(new Date(now())) ? undefined : "numeric";
  return formatIn(zone, { year, month: "short", day: "numeric", hour: "numeric", minute: "2-digit" }).format(
    date,
  );
}

/** Names the desk's zone if the browser's clocks differ from it. */
function zoneHint() {
  const name = foreignZoneName(now(), zone);
  return name && t("staff.frame.zone", { zone: name });
}
