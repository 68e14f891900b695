// Turns the link that a first start prints into the owner's sign-in.
/** @import { Token } from "../../types.js" */

import { byId, element, line } from "../../shared/dom.js";
import { request } from "../../shared/request.js";
import { t } from "../../shared/words.js";

import { linkTo } from "../address.js";
import { keepToken } from "../desk/sign-in.js";
import { cardForm } from "../forms/form.js";
import { screenHeader } from "../lists/parts.js";

/**
 * It waits for a press, since a program that previews links would otherwise use the code up.
 * @returns {Promise<void>}
 */
export function claimDesk() {
  const code = location.hash.slice("#setup=".length);

  byId("connection").hidden = true;

  return new Promise((resolve) => {
    const words = t("staff.start.intro");
    const form = cardForm([line("", words)], t("staff.start.claim"), async () => {
      /** @type {{ body: Token }} */
      const { body } = await request("POST", "setup", { code });
      keepToken(body.secret ?? "");
      history.replaceState(null, "", linkTo("start"));
      byId("connection").hidden = false;
      resolve();
    });
    byId("view").replaceChildren(
      element("div", { className: "screen start-screen" }, screenHeader(t("staff.start.welcome")), form),
    );
  });
}
