// The last screen of the first start hands over the two links to keep.
/** @import { Settings } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { element, line } from "../../shared/dom.js";
import { go, linkTo } from "../address.js";
import { currentToken, desk } from "../desk/desk.js";
import { signInLink } from "../desk/sign-in.js";
import { copyField } from "../forms/copy-field.js";
import { cardForm } from "../forms/form.js";
import { screenHeader, section } from "../lists/parts.js";

function bookingPage() {
  const content = desk.bookingUrl
    ? [
        copyField("Booking page", desk.bookingUrl),
        element("a", { href: desk.bookingUrl, target: "_blank" }, "See it as a guest"),
      ]
    : [line("detail", "Guests cannot book yet. You can open the page under Settings.")];
  return section("For your guests", element("div", { className: "card stack" }, ...content));
}

/**
 * A password manager offers to save a form that has a name and a new password, once it is submitted.
 * @param {string} link
 */
function keepingFields(link) {
  const name = field("Name in your password manager", {
    name: "username",
    autocomplete: "username",
    value: currentToken?.name,
  });
  const password = field("Password", {
    name: "password",
    type: "password",
    autocomplete: "new-password",
    value: link,
  });
  return [
    line(
      "",
      "This link is your key to the desk, on any device. Copy it to a safe place, or let your password manager save it when you finish.",
    ),
    copyField("Sign-in link", link),
    element("div", { className: "pair" }, name.node, password.node),
  ];
}

/** @param {Settings} settings */
export function finish(settings) {
  const link = currentToken?.scopes.includes("owner") && signInLink(settings.publicUrl);
  const form = cardForm(link ? keepingFields(link) : [], "Finish", () => go(linkTo("today")));
  return [screenHeader("Your desk is ready"), bookingPage(), section("For you", form)];
}
