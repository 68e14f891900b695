// The masthead's search box keeps its text in the address of the search screen.

import { select } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { go, linkTo, parameter, screenName } from "../address.js";

export function startSearchBox() {
  const box = select("#search", HTMLInputElement);
  box.ariaLabel = t("staff.search.everything");
  box.placeholder = t("staff.search.title");
  const isSearching = () => screenName() === "search";
  const draw = () => {
    const words = isSearching() ? parameter("q") : "";
    if (box.value !== words) box.value = words;
  };
  // Emptying the box returns to where the search began.
  let origin = "#";
  box.oninput = () => {
    if (!isSearching()) origin = location.hash;
    if (box.value.trim()) go(linkTo("search", { q: box.value }), { replace: isSearching() });
    else go(origin, { replace: true });
  };
  addEventListener("hashchange", draw);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || document.querySelector(":modal, :read-write:focus, select:focus")) return;
    event.preventDefault();
    box.focus();
  });
  select("search", HTMLElement).hidden = false;
  draw();
}
