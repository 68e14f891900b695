// Paths are relative, so the page also works under a proxy's path prefix.
import { authorized } from "./token.js";

/** A refusal by the API or a proxy or, with status 0, a request that got no answer. */
class Problem extends Error {
  constructor(status, { detail, code, errors = [] }) {
    super(detail ?? `The server answered with status ${status}. Try again.`);
    Object.assign(this, { status, code, errors });
  }
}

/** Keys of POSTs that may or may not have happened, so that trying again cannot write twice. */
const unsettledKeys = new Map();

function unreachable() {
  throw new Problem(0, { detail: "The server cannot be reached. Check the connection and try again." });
}

async function exchange(path, options) {
  const response = await authorized((authorization) =>
    fetch(path, { ...options, cache: "no-store", headers: { ...options.headers, ...authorization } }),
  ).catch(unreachable);
  if (!response.ok) throw new Problem(response.status, await response.json().catch(() => ({})));
  const body = response.status === 204 ? null : await response.json().catch(unreachable);
  return { body, link: response.headers.get("Link") };
}

async function request(method, path, value, headers = {}) {
  const options = { method, headers: { "Content-Type": "application/json", ...headers } };
  return (await exchange(path, { ...options, body: JSON.stringify(value) })).body;
}

export const get = (path) => request("GET", path);
export const patch = (path, fields) => request("PATCH", path, fields);
export const remove = (path) => request("DELETE", path);

export async function post(path, fields = {}) {
  const signature = JSON.stringify([path, fields]);
  // `crypto.randomUUID` is missing on plain HTTP away from localhost.
  const key = unsettledKeys.get(signature) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unsettledKeys.delete(signature);
  try {
    return await request("POST", path, fields, { "Idempotency-Key": key });
  } catch (problem) {
    if (problem.status === 0 || problem.status >= 500) unsettledKeys.set(signature, key);
    throw problem;
  }
}

/** One page of a list, and the cursor of the next one or null. */
export async function getPage(path, query, signal) {
  const { body, link } = await exchange(`${path}?${new URLSearchParams(query)}`, { signal });
  const next = link?.match(/<([^>]*)>;\s*rel="next"/)?.[1];
  return { resources: body, cursor: next ? new URL(next, location).searchParams.get("cursor") : null };
}
