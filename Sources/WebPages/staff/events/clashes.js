/** @import { Clash } from "../../types.js" */

import { element, joined } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { momentOf } from "../desk/desk.js";
import { coalesced } from "../desk/live.js";
import { titleOf } from "./row.js";

const SHOWN_COUNT = 3;

/** @param {Clash[]} clashes */
export function clashText(clashes) {
  const lines = clashes.slice(0, SHOWN_COUNT).map((clash) =>
    t("staff.events.clash", {
      event: joined(titleOf(clash), momentOf(clash.startDate), clash.host, clash.locationName),
    }),
  );
  return [...lines, ...(clashes.length > SHOWN_COUNT ? [t("staff.andSoOn")] : [])].join("\n");
}

/**
 * Warns, while an event is being typed, of others that need its host or its place at that time.
 * @param {() => Record<string, unknown>} read It gives the form's fields.
 * @param {(fields: Record<string, unknown>) => Promise<{ clashes: Clash[] }>} ask
 */
export function clashWarning(read, ask) {
  const node = element("p", { className: "note pending text", role: "status" });
  let asked = "";

  const update = coalesced(async () => {
    const { startDate, endDate, host, locationName, repeat, isCourse } = read();
    const fields = { startDate, endDate, host, locationName, repeat, isCourse };
    if (asked === JSON.stringify(fields)) return;
    asked = JSON.stringify(fields);
    // A fault shows at its field when the form is sent.
    const { clashes } =
      startDate && (host || locationName)
        ? await ask(fields).catch(() => ({ clashes: [] }))
        : { clashes: [] };
    node.textContent = clashText(clashes);
  });
  return { node, update };
}
