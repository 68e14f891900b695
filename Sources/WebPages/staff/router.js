// Shows the screen and the item that the address names.
/** @import { Screen } from "./screens.js" */

import { byId, element, line } from "../shared/dom.js";
import { messageOf } from "../shared/problem.js";
import { load } from "../shared/states.js";
import { t } from "../shared/words.js";
import { go, linkTo, linkWith, parameter, returnTo, screenName } from "./address.js";
import { desk } from "./desk/desk.js";
import { publish } from "./desk/live.js";
import { screenHeader } from "./lists/parts.js";
import { items, screens } from "./screens.js";

const view = byId("view");
const navigation = byId("screens");
const failure = byId("failure");

/** @type {Screen} */
const NOTHING_ALLOWED = {
  name: "",
  title: t("staff.frame.noAccess"),
  isAllowed: () => true,
  code: async () => () => [
    screenHeader(t("staff.frame.noAccess")),
    line("detail", t("staff.frame.noAccessWhy")),
  ],
};

/** @type {string | undefined} */
let shownScreen;
/** @type {{ key: string, closer: AbortController } | null} */
let shownItem = null;

/** @param {Screen} screen */
async function showScreen(screen) {
  const key = `${screen.name} ${parameter(screen.subject ?? "")}`;
  if (key === shownScreen) return publish("address");
  const takesFocus = shownScreen !== undefined && !document.activeElement?.closest("search");
  shownScreen = key;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.title = `${screen.title} · ${desk.name}`;
  for (const link of navigation.querySelectorAll("a")) {
    link.ariaCurrent = link.hash === linkTo(screen.under ?? screen.name) ? "page" : null;
  }
  scrollTo(0, 0);
  await load(view, async () =>
    element("div", { className: `screen ${screen.name}-screen` }, ...(await (await screen.code())())),
  );
  if (takesFocus && key === shownScreen) view.querySelector("h1")?.focus();
}

/** @param {Screen} screen */
async function showItem(screen) {
  const kind = Object.keys(items).find((name) => name !== screen.subject && parameter(name));
  const key = kind && `${kind} ${parameter(kind)}`;
  if (key === shownItem?.key) return;
  shownItem?.closer.abort();
  shownItem = null;
  if (!kind || !key) return;
  const closer = new AbortController();
  shownItem = { key, closer };
  try {
    const id = encodeURIComponent(parameter(kind));
    await (await items[kind]())(id, closer.signal);
  } catch (error) {
    if (closer.signal.aborted) return;
    go(linkWith({ [kind]: "" }), { replace: true });
    failure.replaceChildren(messageOf(error));
  }
  if (!closer.signal.aborted) returnTo(linkWith({ [kind]: "" }));
}

export function startRouting() {
  const allowed = screens.filter((screen) => screen.isAllowed());
  const listed = allowed.filter((screen) => screen.under === undefined);
  navigation.ariaLabel = t("staff.frame.screens");
  navigation.replaceChildren(...listed.map(({ name, title }) => element("a", { href: linkTo(name) }, title)));
  const route = () => {
    const screen = allowed.find(({ name }) => name === screenName()) ?? allowed[0] ?? NOTHING_ALLOWED;
    if (screen.name !== screenName()) history.replaceState(null, "", linkTo(screen.name));
    failure.textContent = "";
    showScreen(screen);
    showItem(screen);
  };
  addEventListener("hashchange", route);
  failure.onclick = () => failure.replaceChildren();
  route();
}
