// The last screen of the first start hands over the two links to keep.
/** @import { Settings } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { element, line } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { go, linkTo } from "../address.js";
import { currentToken, desk } from "../desk/desk.js";
import { signInLink } from "../desk/sign-in.js";
import { copyField } from "../forms/copy-field.js";
import { cardForm } from "../forms/form.js";
import { screenHeader, section } from "../lists/parts.js";

function bookingPage() {
  const content = desk.bookingUrl
    ? [
        copyField(t("staff.settings.bookingPage"), desk.bookingUrl),
        element("a", { href: desk.bookingUrl, target: "_blank" }, t("staff.start.asGuest")),
      ]
    : [line("detail", t("staff.start.notOpen"))];
  return section(t("staff.start.forGuests"), element("div", { className: "card stack" }, ...content));
}

/**
 * A password manager offers to save a form that has a name and a new password, once it is submitted.
 * @param {string} link
 */
function keepingFields(link) {
  const name = field(t("staff.start.managerName"), {
    name: "username",
    autocomplete: "username",
    value: currentToken?.name,
  });
  const password = field(t("staff.mail.password"), {
    name: "password",
    type: "password",
    autocomplete: "new-password",
    value: link,
  });
  return [
    line("", t("staff.start.key")),
    copyField(t("staff.access.link"), link),
    element("div", { className: "pair" }, name.node, password.node),
  ];
}

/** @param {Settings} settings */
export function finish(settings) {
  const link = currentToken?.scopes.includes("owner") && signInLink(settings.publicUrl);
  const form = cardForm(link ? keepingFields(link) : [], t("staff.start.finish"), () => go(linkTo("today")));
  return [screenHeader(t("staff.start.ready")), bookingPage(), section(t("staff.start.forYou"), form)];
}
