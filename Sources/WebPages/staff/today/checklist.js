// Lists on Today what the first start has left undone.
/** @import { Settings } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { element } from "../../shared/dom.js";
import { request } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { linkTo } from "../address.js";
import { currentToken, desk } from "../desk/desk.js";
import { coalesced, follow } from "../desk/live.js";
import { recall, remember } from "../desk/storage.js";
import { section } from "../lists/parts.js";

/** @returns {Promise<{ title: string, href: string }[]>} */
async function missing() {
  /** @type {{ body: Settings }} */
  const { body: settings } = await request("GET", "settings");
  /** @type {{ body: unknown[] }} */
  const { body: events } = await request("GET", "events?limit=1");
  /** @type {[step: string, isMissing: boolean, title: string][]} */
  const steps = [
    ["desk", settings.deskName === "Frontdesk" || !settings.timeZone, t("staff.today.missingName")],
    ["address", !desk.bookingUrl, t("staff.today.missingPage")],
    ["mail", !desk.reachesGuests, t("staff.today.missingMail")],
    ["class", events.length === 0, t("staff.today.missingClass")],
  ];
  return steps.flatMap(([step, isMissing, title]) =>
    isMissing ? [{ title, href: linkTo("start", { step }) }] : [],
  );
}

/** It is for an owner who signed in by a link. Whoever runs the desk with `--token` sets it up by flags. */
export function checklist() {
  if (!currentToken?.scopes.includes("owner") || recall("hides-checklist")) return null;
  const links = element("ul", { className: "card stack checklist" });
  const hide = () => {
    remember("hides-checklist", "true");
    node.remove();
  };
  const node = section(
    t("staff.today.checklist"),
    links,
    element("div", {}, button(t("staff.today.hideChecklist"), hide, "quiet")),
  );
  node.hidden = true;
  let shown = "";
  const refresh = coalesced(async () => {
    // The lists below say so if the server cannot be reached.
    const steps = await missing().catch(() => []);
    if (JSON.stringify(steps) === shown) return;
    shown = JSON.stringify(steps);
    links.replaceChildren(
      ...steps.map(({ title, href }) => element("li", {}, element("a", { href }, title))),
    );
    node.hidden = steps.length === 0;
  });
  follow(node, [], refresh);
  refresh();
  return node;
}
