// Paths are relative, so the page also works under a proxy's path prefix.
import { Problem } from "./problem.js";
import { authorized } from "./token.js";

/** @typedef {Record<string, string>} Query */

/**
 * @template T
 * @typedef {{ resources: T[], cursor: string | null }} Page
 */

/**
 * Keys of POSTs that may or may not have happened, so that trying again cannot write twice.
 * @type {Map<string, string>}
 */
const unsettledKeys = new Map();

/** @returns {never} */
function unreachable() {
  throw new Problem(0, { detail: "The server cannot be reached. Check the connection and try again." });
}

/**
 * The body is trusted to be the `T` that the caller expects, as openapi.yaml promises.
 * @template [T=unknown]
 * @param {string} path
 * @param {RequestInit & { headers?: Record<string, string> }} options
 * @returns {Promise<{ body: T, link: string | null }>}
 */
async function exchange(path, options) {
  const response = await authorized((authorization) =>
    fetch(path, { ...options, cache: "no-store", headers: { ...options.headers, ...authorization } }),
  ).catch(unreachable);
  if (!response.ok) throw new Problem(response.status, await response.json().catch(() => ({})));
  const body = response.status === 204 ? null : await response.json().catch(unreachable);
  return { body, link: response.headers.get("Link") };
}

/**
 * @template [T=unknown]
 * @param {string} method
 * @param {string} path
 * @param {object} [value]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<T>}
 */
async function request(method, path, value, headers = {}) {
  const options = { method, headers: { "Content-Type": "application/json", ...headers } };
  /** @type {{ body: T }} */
  const { body } = await exchange(path, { ...options, body: JSON.stringify(value) });
  return body;
}

/** @type {<T = unknown>(path: string) => Promise<T>} */
export const get = (path) => request("GET", path);

/** @type {<T = unknown>(path: string, fields: object) => Promise<T>} */
export const patch = (path, fields) => request("PATCH", path, fields);

/** @type {(path: string) => Promise<null>} */
export const remove = (path) => request("DELETE", path);

/**
 * @template [T=unknown]
 * @param {string} path
 * @param {object} [fields]
 * @returns {Promise<T>}
 */
export async function post(path, fields = {}) {
  const signature = JSON.stringify([path, fields]);
  // `crypto.randomUUID` is missing on plain HTTP away from localhost.
  const key = unsettledKeys.get(signature) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unsettledKeys.delete(signature);
  try {
    return await request("POST", path, fields, { "Idempotency-Key": key });
  } catch (error) {
    const isUnsettled = error instanceof Problem && (error.status === 0 || error.status >= 500);
    if (isUnsettled) unsettledKeys.set(signature, key);
    throw error;
  }
}

/**
 * One page of a list, and the cursor of the next one or null.
 * @template [T=unknown]
 * @param {string} path
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<Page<T>>}
 */
export async function getPage(path, query, signal) {
  /** @type {{ body: T[], link: string | null }} */
  const { body, link } = await exchange(`${path}?${new URLSearchParams(query)}`, { signal });
  const next = link?.match(/<([^>]*)>;\s*rel="next"/)?.[1];
  return { resources: body, cursor: next ? new URL(next, location.href).searchParams.get("cursor") : null };
}
