import { codeOf, isNotFound, Problem } from "./problem.js";
import { t } from "./words.js";

/** Paths are relative to this, so they work at any depth and under a proxy's prefix. */
export const root = new URL("../../..", import.meta.url);

/**
 * Holds the idempotency key of each path's unfinished creation, and the bodies sent with it.
 * @type {Map<string, { key: string, tries: object[] }>}
 */
const creations = new Map();

/** @returns {never} */
function unreachable() {
  throw new Problem(0, { detail: t("shared.noAnswer") });
}

/** @typedef {(send: (headers: Record<string, string>) => Promise<Response>, method: string) => Promise<Response>} Middleware */

/** @type {Middleware} */
let middleware = (send) => send({});

/** @param {Middleware} next Runs around every request from now on. */
export function setMiddleware(next) {
  middleware = next;
}

/**
 * Returns a successful response with its body unread, or throws a `Problem`. A `Blob` is sent as it is.
 * @param {string} method
 * @param {string} path
 * @param {object} [fields]
 * @param {Record<string, string>} [headers]
 */
export async function exchange(method, path, fields, headers, timeout = 20_000) {
  const response = await middleware(
    (added) =>
      fetch(new URL(path, root), {
        method,
        headers: { ...(fields && { "Content-Type": "application/json" }), ...headers, ...added },
        body: fields instanceof Blob ? fields : JSON.stringify(fields),
        // The server makes browsers ask again each time. Any other mode would leave a preload unused.
        cache: added.Authorization ? "no-store" : "default",
        signal: AbortSignal.timeout(timeout),
      }),
    method,
  ).catch(unreachable);
  if (response.ok) return response;
  const details = await response.json().catch(() => null);
  throw new Problem(response.status, details ?? {}, Number(response.headers.get("Retry-After")));
}

/**
 * The body is trusted to be the `T` that openapi.yaml promises. `cursor` leads to a list's next page.
 * @template [T=unknown]
 * @param {string} method
 * @param {string} path
 * @param {object} [fields]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<{ body: T, cursor?: string }>}
 */
export async function request(method, path, fields, headers) {
  const response = await exchange(method, path, fields, headers);
  const isEmpty = response.status === 204 || response.headers.get("Content-Length") === "0";
  const body = isEmpty ? null : await response.json().catch(unreachable);
  return { body, cursor: response.headers.get("Link")?.match(/[?&]cursor=([^&>]+)/)?.[1] };
}

/**
 * Reads a page of a list that a form can do without, so a failure gives no rows.
 * @template T
 * @param {string} path
 * @returns {Promise<T[]>}
 */
export async function readOffers(path) {
  /** @type {Promise<{ body: T[] }>} */
  const reply = request("GET", path);
  return reply.then(
    ({ body }) => body,
    () => [],
  );
}

/**
 * Until one succeeds, POSTs to a path share an idempotency key. If the reply to an earlier
 * try was lost, this returns what that one made, even if the fields have changed since.
 * @template T
 * @param {string} path
 * @param {object} fields
 * @returns {Promise<T>}
 */
export async function createOnce(path, fields) {
  // `crypto.randomUUID` is missing on plain HTTP away from localhost.
  const creation = creations.get(path) ?? {
    key: crypto.getRandomValues(new Uint32Array(4)).join("-"),
    tries: [],
  };
  creations.set(path, creation);
  creation.tries.unshift(fields);
  for (let index = 0; ; index++) {
    try {
      /** @type {{ body: T }} */
      const { body } = await request("POST", path, creation.tries[index], {
        "Idempotency-Key": creation.key,
      });
      creations.delete(path);
      return body;
    } catch (error) {
      if (isNotFound(error)) creations.delete(path);
      if (codeOf(error) !== "idempotency_key_reused" || index + 1 === creation.tries.length) throw error;
    }
  }
}

/** The next `createOnce` gets a new key, whatever became of the earlier tries. */
export function abandonCreations() {
  creations.clear();
}

/**
 * Leaves out the parameters that are empty.
 * @param {string} path
 * @param {Record<string, string | undefined>} query
 */
export function withQuery(path, query) {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value) parameters.set(name, value);
  return parameters.size ? `${path}?${parameters}` : path;
}
