import { withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { desk } from "../desk/desk.js";
import { toggle } from "./fields.js";

/**
 * Makes the switch with which a change is made without telling its guests.
 * @param {boolean} [isAnyoneTold]
 */
export function tellingSwitch(isAnyoneTold = true) {
  const { node, input } = toggle(t("staff.field.tell"), { checked: true });
  node.hidden = !desk.hasNotices || !isAnyoneTold;
  /** @type {(path: string, query?: Record<string, string>) => string} */
  const addTo = (path, query) => withQuery(path, { ...query, notify: input.checked ? "" : "false" });
  return { node, addTo };
}
