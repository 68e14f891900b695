// The address holds the screen, its filters and the open item: `#send?state=failed&message=ID`.
import { withQuery } from "../shared/request.js";

/** @typedef {Record<string, string | undefined>} Parameters An empty one is left out. */

function parts() {
  const [, screen = "", query] = location.hash.match(/^#([^?]*)\??(.*)$/) ?? [];
  return { screen, parameters: Object.fromEntries(new URLSearchParams(query)) };
}

export function screenName() {
  return parts().screen;
}

/** @param {string} name */
export function parameter(name) {
  return parts().parameters[name] ?? "";
}

/**
 * Returns the `href` of a screen.
 * @param {string} screen
 * @param {Parameters} [parameters]
 */
export function linkTo(screen, parameters = {}) {
  return withQuery(`#${screen}`, parameters);
}

/**
 * Returns the `href` of the present address with some parameters changed.
 * @param {Parameters} changes
 */
export function linkWith(changes) {
  const { screen, parameters } = parts();
  return linkTo(screen, { ...parameters, ...changes });
}

/**
 * @param {string} href
 * @param {{ replace?: boolean }} [options] With `replace`, Back skips the present address. It suits typing.
 */
export function go(href, { replace = false } = {}) {
  if (href === location.hash) return;
  if (replace) history.replaceState(history.state, "", href);
  else history.pushState({ previous: location.hash }, "", href);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/**
 * Goes to an address that may be the one before, without leaving the history with it twice.
 * @param {string} href
 */
export function returnTo(href) {
  if (history.state?.previous === href) history.back();
  else go(href, { replace: true });
}
