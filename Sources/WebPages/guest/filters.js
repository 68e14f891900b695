// The controls above the timetable. They keep what is chosen in the address.

/** @import { Filters } from "../types.js" */
import { button, field, labelled } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { pageData, t } from "../shared/words.js";
import { addressWith, parameter } from "./address.js";

export const filter = () => ({ tag: parameter("tag"), host: parameter("host"), from: parameter("from") });

/** @type {(names: string[]) => string[]} Tags and hosts match in any letter case. */
const distinct = (names) =>
  [...Map.groupBy(names, (name) => name.toLowerCase()).values()].map(([first]) => first);

/** @param {() => void} onChange */
export function filterBar(onChange) {
  const tags = element("div", { className: "chips", role: "group", ariaLabel: t("guest.timetable.byTag") });
  const host = labelled(
    t("guest.timetable.host"),
    element("select", { onchange: () => choose({ host: host.input.value }) }),
  );
  const from = field(t("guest.timetable.from"), {
    name: "from",
    type: "date",
    min: pageData.today,
    max: "9999-12-31",
  });
  // While a year is being typed, the value starts with a zero.
  from.input.onchange = () => from.input.value.startsWith("0") || choose({ from: from.input.value });
  for (const { node } of [from, host]) node.classList.add("inline");

  /** @param {Record<string, string>} changes */
  function choose(changes) {
    history.replaceState(null, "", addressWith(changes));
    mark();
    onChange();
  }

  function mark() {
    for (const chip of tags.querySelectorAll("button"))
      chip.ariaPressed = String(chip.value.toLowerCase() === parameter("tag").toLowerCase());
    if (document.activeElement !== from.input) from.input.value = parameter("from") || pageData.today;
  }

  /** @param {Pick<Filters, "tags" | "hosts">} inUse They join those that are offered already. */
  function offer(inUse) {
    const shown = [...tags.querySelectorAll("button")].map(({ value }) => value);
    for (const tag of distinct([...shown, "", ...inUse.tags, parameter("tag")]).slice(shown.length))
      tags.append(
        Object.assign(
          button(tag || t("guest.timetable.all"), () => choose({ tag })),
          { value: tag },
        ),
      );
    const names = distinct(["", ...inUse.hosts, parameter("host")]);
    const isChosen = (/** @type {string} */ name) => name.toLowerCase() === parameter("host").toLowerCase();
    host.input.replaceChildren(
      ...names.map((name) => new Option(name || t("guest.timetable.anyone"), name, false, isChosen(name))),
    );
    tags.hidden = tags.childElementCount < 2;
    host.node.hidden = names.length < 2;
    mark();
  }
  return { tags, fields: [from.node, host.node], offer, choose };
}
