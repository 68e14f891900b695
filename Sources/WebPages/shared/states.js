// These functions draw the loading, empty and error states.

import { button } from "./controls.js";
import { element, line } from "./dom.js";
import { messageOf, Problem } from "./problem.js";
import { request } from "./request.js";
import { locale, t } from "./words.js";

/** @param {unknown} error */
function explanation(error) {
  if (!(error instanceof Problem)) return messageOf(error);
  if (error.status >= 500) return t("shared.ourFault");
  if (error.status !== 429) return error.message;
  const wait = new Intl.RelativeTimeFormat(locale).format(Math.ceil(error.retryAfter / 60) || 1, "minute");
  return t("shared.tooManyTries", { wait });
}

export function alertLine() {
  return element("p", { className: "note danger", role: "alert" });
}

/**
 * @param {string} title
 * @param {...Node} children
 */
export function emptyState(title, ...children) {
  return element("div", { className: "card state" }, element("h2", { tabIndex: -1 }, title), ...children);
}

/**
 * Fills `place` with what `draw` gives, or with its failure and a way to try again. The last call wins.
 * @param {HTMLElement} place
 * @param {() => Promise<Node>} draw
 */
export async function load(place, draw) {
  const hadFocus = place.contains(document.activeElement);
  const loading = element(
    "div",
    { className: "loading", role: "status" },
    line("unseen", t("shared.loading")),
  );
  place.replaceChildren(loading);
  const content = await draw().catch((error) =>
    emptyState(
      t("shared.notLoaded"),
      element("p", { role: "alert" }, explanation(error)),
      button(t("shared.tryAgain"), () => load(place, draw), "primary"),
    ),
  );
  if (!loading.isConnected) return;
  loading.replaceWith(content);
  if (hadFocus) place.querySelector("h2")?.focus();
}

/**
 * Runs `action` unless `control` is still busy with the last one, and shows its failure in `alert`.
 * The control is not disabled, since it would lose the focus.
 * @param {HTMLElement} control
 * @param {HTMLElement} alert
 * @param {() => Promise<unknown>} action
 */
export async function attempt(control, alert, action) {
  if (control.ariaDisabled) return;
  control.ariaDisabled = "true";
  alert.textContent = "";
  try {
    await action();
  } catch (error) {
    alert.textContent = explanation(error);
    alert.scrollIntoView({ block: "nearest" });
  } finally {
    control.ariaDisabled = null;
  }
}

/**
 * Waits for an `import()`. A browser never asks again for a module that has failed, and after an upgrade this page's
 * modules are gone. So once the server answers, a failure loads the page anew.
 * @template Module
 * @param {Promise<Module>} module
 */
export async function loaded(module) {
  try {
    return await module;
  } catch (error) {
    // If loading anew has just failed to help, it would go on for ever.
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (arrival?.type === "reload" && performance.now() < 10_000) throw error;
    await request("GET", "health");
    location.reload();
    return /** @type {Promise<never>} */ (new Promise(() => {}));
  }
}
