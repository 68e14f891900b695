// Gives the page the desk's name, logo, colour and links.

import { byId, element, select } from "../shared/dom.js";
import { root } from "../shared/request.js";
import { desk } from "./desk.js";

/** @param {{ showsIntro: boolean }} options */
export function drawLook({ showsIntro }) {
  document.title = byId("desk").textContent = desk.name;
  const logo = select("#logo", HTMLImageElement);
  logo.hidden = !desk.hasLogo;
  if (desk.hasLogo) logo.src = new URL("public/logo", root).href;
  byId("mine").hidden = !desk.sendsEmail;
  byId("intro").textContent = desk.intro;
  byId("intro").hidden = !desk.intro || !showsIntro;
  document.documentElement.classList.toggle("own-colour", desk.accentColor !== null);
  document.documentElement.style.setProperty("--chosen", desk.accentColor);
  // A booking's address holds its secret, which no other site may learn.
  byId("links").replaceChildren(
    ...desk.links.map(({ title, url }) => element("a", { href: url, rel: "noreferrer", dir: "auto" }, title)),
  );
}
