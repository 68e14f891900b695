/** @import { Control } from "./groups.js" */

import { button } from "../../shared/controls.js";
import { element } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { pair } from "../forms/fields.js";
import { valuesOf } from "../forms/plan-fields.js";

/**
 * Makes the fields of a list whose rows can be added and removed.
 * @template Item
 * @param {"links" | "questions"} name It is the API's name for the list.
 * @param {Item[]} items
 * @param {number} limit
 * @param {(item?: Item) => Control[]} controlsOf Each control has the name of its member.
 */
export function rowsField(name, items, limit, controlsOf) {
  /** @type {{ node: HTMLElement, controls: Control[], members: string[] }[]} */
  let rows = [];
  const add = button(t(`staff.settings.${name}.add`), () => addRow().controls[0].input.focus());
  const node = element("div", { className: "stack rows-field" }, add);

  /** The server names a fault like `links[1].url`, so the controls must have those names. */
  function renumber() {
    for (const [index, { node, controls, members }] of rows.entries()) {
      node.ariaLabel = t(`staff.settings.${name}.row`, { number: index + 1 });
      for (const [place, { input }] of controls.entries()) input.name = `${name}[${index}].${members[place]}`;
    }
    add.hidden = rows.length >= limit;
  }

  /** @param {Item} [item] */
  function addRow(item) {
    const controls = controlsOf(item);
    const remove = () => {
      rows = rows.filter((other) => other !== row);
      row.node.remove();
      renumber();
      add.focus();
    };
    const content = [
      pair(...controls.map(({ node }) => node)),
      button(t(`staff.settings.${name}.remove`), remove, "quiet destructive"),
    ];
    const row = {
      node: element("fieldset", {}, ...content),
      controls,
      members: controls.map(({ input }) => input.name),
    };
    rows.push(row);
    add.before(row.node);
    renumber();
    return row;
  }

  for (const item of items) addRow(item);
  const read = () =>
    rows.map(({ controls, members }) =>
      Object.fromEntries(Object.values(valuesOf(controls)).map((value, place) => [members[place], value])),
    );
  return { node, read };
}
