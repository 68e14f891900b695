import { button } from "../../shared/controls.js";
import { element } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { go, linkWith, parameter } from "../address.js";
import { follow } from "../desk/live.js";

/** Makes chips that choose the address's `tag`, out of the tags that have been seen in the lists. */
export function tagFilter() {
  /** @type {Map<string, HTMLElement>} */
  const chips = new Map();
  const node = element("div", { className: "chips", role: "group", ariaLabel: t("staff.field.byTag") });

  /** @param {{ tags: string[] }[]} resources */
  function learn(resources) {
    const seen = resources.flatMap(({ tags }) => tags).sort();
    // Further tags can still be chosen in their rows.
    const offered = chips.size < 8 ? [...new Set(seen)].slice(0, 8) : [];
    for (const tag of ["", parameter("tag"), ...offered]) {
      // Tags match in any letter case.
      if (chips.has(tag.toLowerCase())) continue;
      chips.set(
        tag.toLowerCase(),
        node.appendChild(button(tag || t("staff.all"), () => go(linkWith({ tag })))),
      );
    }
    for (const [key, chip] of chips) chip.ariaPressed = String(key === parameter("tag").toLowerCase());
    node.hidden = chips.size < 2;
  }

  follow(node, ["address"], () => learn([]));
  learn([]);
  return { node, learn };
}
