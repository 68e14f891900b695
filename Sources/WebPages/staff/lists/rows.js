// Draws a list's rows in place, so that a reader's position and the keyboard's focus outlast a change.
import { element } from "../../shared/dom.js";

const FOCUSABLE = "a, button, input, summary";

/**
 * Makes `nodes` the children of `parent`, and moves only those that are out of place.
 * @param {Element} parent
 * @param {Element[]} nodes
 */
function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let place = parent.firstElementChild;
  for (const node of nodes) {
    if (node === place) place = node.nextElementSibling;
    else parent.insertBefore(node, place);
  }
}

/** @template {object} T */
export class Rows {
  node = element("div", { className: "groups", tabIndex: -1 });
  /** @type {Map<unknown, { node: HTMLLIElement, drawn: string }>} */
  #rows = new Map();
  /** @type {Map<string, { node: HTMLElement, list: HTMLUListElement }>} */
  #groups = new Map();
  #options;

  /** @param {{ label: string, row: (resource: T) => HTMLElement, groupOf?: (resource: T) => string, groups?: () => string[] }} options */
  constructor(options) {
    this.#options = options;
  }

  /** @param {T[]} resources */
  draw(resources) {
    const focused = document.activeElement;
    const focusedRow = [...this.#rows.values()].find(({ node }) => node.contains(focused))?.node;
    const position = focused ? [...(focusedRow?.querySelectorAll(FOCUSABLE) ?? [])].indexOf(focused) : -1;

    /** @type {Map<string, HTMLLIElement[]>} */
    const members = new Map(this.#options.groups?.().map((title) => [title, []]));
    const rows = new Map();
    for (const [index, resource] of resources.entries()) {
      const key = "id" in resource ? resource.id : index;
      if (rows.has(key)) continue;
      const row = this.#row(key, resource);
      const title = this.#options.groupOf?.(resource) ?? "";
      rows.set(key, row);
      members.set(title, [...(members.get(title) ?? []), row.node]);
    }
    this.#rows = rows;
    this.#groups = new Map([...members].map(([title, nodes]) => [title, this.#group(title, nodes)]));
    arrange(
      this.node,
      [...this.#groups.values()].map(({ node }) => node),
    );

    if (!focusedRow || document.activeElement === focused) return;
    const successor = focusedRow.isConnected && focusedRow.querySelectorAll(FOCUSABLE)[position];
    (successor instanceof HTMLElement ? successor : this.node).focus({ preventScroll: true });
  }

  /**
   * @param {unknown} key
   * @param {T} resource
   */
  #row(key, resource) {
    const row = this.#rows.get(key) ?? { node: element("li"), drawn: "" };
    const content = this.#options.row(resource);
    // A row can also depend on the time and the address.
    const drawn = JSON.stringify(resource) + content.outerHTML;
    if (drawn !== row.drawn) row.node.replaceChildren(content);
    return { node: row.node, drawn };
  }

  /**
   * @param {string} title
   * @param {HTMLLIElement[]} rows
   */
  #group(title, rows) {
    let group = this.#groups.get(title);
    if (!group) {
      const list = element("ul", { className: "card rows", ariaLabel: title || this.#options.label });
      group = { list, node: title ? element("div", {}, element("h3", {}, title), list) : list };
    }
    arrange(group.list, rows);
    return group;
  }
}
