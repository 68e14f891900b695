// Gives the page the desk's logo, colour, introduction and links.

import { languageMenu } from "../shared/controls.js";
import { byId, element, select } from "../shared/dom.js";
import { root } from "../shared/request.js";
import { pageData, t } from "../shared/words.js";
import { addressOf } from "./address.js";
import { withLinks } from "./event.js";

const { desk } = pageData;

export function drawLook() {
  // A relative icon would be looked for anew when the address changes.
  const icon = select("[rel=icon]", HTMLLinkElement);
  icon.setAttribute("href", icon.href);
  if (desk.hasLogo) Object.assign(byId("logo"), { hidden: false, src: new URL("public/logo", root).href });
  Object.assign(byId("mine"), {
    hidden: !desk.sendsEmail,
    href: addressOf("book/me"),
    textContent: t("guest.mine.title"),
  });
  byId("intro").append(...withLinks(desk.intro ?? ""));
  document.documentElement.classList.toggle("own-colour", desk.accentColor !== null);
  document.documentElement.style.setProperty("--chosen", desk.accentColor);
  // A booking's address holds its secret, which no other site may learn.
  byId("links").append(
    ...desk.links.map(({ title, url }) =>
      element("a", { href: url, rel: "noreferrer", target: "_top", dir: "auto" }, title),
    ),
    languageMenu(),
  );
}

/** @param {boolean} isShown */
export function showIntro(isShown) {
  byId("intro").hidden = !desk.intro || !isShown;
}
