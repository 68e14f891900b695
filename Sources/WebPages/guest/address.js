// The address holds the filter and the open form: `/book?tag=yoga&host=…&from=2031-03-01&event=ID`.

import { element } from "../shared/dom.js";
import { root, withQuery } from "../shared/request.js";

/** @param {string} name */
export const parameter = (name) => new URLSearchParams(location.search).get(name) ?? "";

/** @param {Record<string, string>} changes An empty one is left out. */
export const addressWith = (changes) =>
  withQuery(location.pathname, { ...Object.fromEntries(new URLSearchParams(location.search)), ...changes });

/** @param {string} path A language that was chosen goes along. */
export const addressOf = (path) => new URL(withQuery(path, { lang: parameter("lang") }), root).href;

/** @type {(path: string, text: string, className?: string) => HTMLAnchorElement} */
export const link = (path, text, className = "") => element("a", { href: addressOf(path), className }, text);

/** @param {string} url It is that of a booking, or of several dates. */
export const secretIn = (url) => url.slice(url.lastIndexOf("/") + 1);
