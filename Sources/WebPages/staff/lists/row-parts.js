// The rows of events, guests and to-dos share these pieces.

import { element } from "../../shared/dom.js";
import { linkTo } from "../address.js";
import { act } from "../forms/actions.js";

/**
 * Makes a line of facts, followed by tags that filter `screen`.
 * @param {string} screen
 * @param {string[]} tags
 * @param {...(Node | string)} facts
 */
export function factsLine(screen, tags, ...facts) {
  const links = tags.map((tag) =>
    element("a", { className: "tag", dir: "auto", href: linkTo(screen, { tag }) }, tag),
  );
  const spans = facts.filter(Boolean).map((fact) => element("span", { dir: "auto" }, fact));
  return element("p", { className: "detail facts-line" }, ...spans, ...links);
}

/**
 * Makes a checkbox that saves itself, and is taken back if that fails.
 * @param {Partial<HTMLInputElement>} properties
 * @param {(isChecked: boolean) => Promise<unknown>} save
 */
export function tick(properties, save) {
  const input = element("input", { type: "checkbox", ...properties });
  input.onclick = () => !input.ariaDisabled;
  input.onchange = () =>
    act(input, () =>
      save(input.checked).catch((/** @type {unknown} */ error) => {
        input.checked = !input.checked;
        throw error;
      }),
    );
  return input;
}
