// The page's words, which the server has written into it from the files in ../languages.

/** @import { PageData, WordKey } from "../types.js" */
import { byId } from "./dom.js";

/** @type {PageData} */
export const pageData = JSON.parse(byId("data").textContent ?? "");

export const language = document.documentElement.lang;

/** The reader's own variety of the page's language, for dates and numbers. */
export const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

const plurals = new Intl.PluralRules(locale);
const numbers = new Intl.NumberFormat(locale);

/**
 * Fills in each `{name}`. A `count` also picks the form, like `.one` or `.other`.
 * @param {WordKey} key
 * @param {Record<string, string | number | null>} [values]
 */
export function t(key, values = {}) {
  const { words } = pageData;
  const text = words[key] ?? words[`${key}.${plurals.select(Number(values.count))}`] ?? words[`${key}.other`];
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? numbers.format(value) : (value ?? "");
  });
}

/**
 * Finds the key for something that the server has named, among the words that this page has.
 * @param {string} name
 */
export function keyFor(name) {
  const key = ["shared", "guest", "staff"]
    .map((page) => `${page}.${name}`)
    .find((one) => one in pageData.words);
  return /** @type {WordKey | undefined} */ (key);
}

/** @param {string} label */
export const optional = (label) => t("shared.optional", { label });
