/** @import { Instant } from "../../types.js" */

import { element } from "../../shared/dom.js";
import { faultsOf, messageOf, wordingOf } from "../../shared/problem.js";
import { request } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { coalesced } from "../desk/live.js";
import { dayName, wallClock } from "../desk/wall-clock.js";

const SHOWN_COUNT = 6;

/**
 * Shows the first days of a series that is being typed, as the server works them out.
 * @param {() => { startDate: string, repeat: string, timeZone: string, except: string[], isCourse: boolean }} read
 */
export function seriesPreview(read) {
  const node = element("p", { className: "note", role: "status" });
  let asked = "";

  async function describe() {
    const series = read();
    if (!series.repeat || !series.startDate) return "";
    /** @type {{ body: { occurrences: Instant[] } }} */
    const { body } = await request("POST", `series/validate?limit=${SHOWN_COUNT + 1}`, {
      ...series,
      capacity: 0,
    });
    const days = body.occurrences.map((start) =>
      dayName(wallClock(start, series.timeZone).slice(0, 10), "short"),
    );
    return days
      .fill(t("staff.andSoOn"), SHOWN_COUNT)
      .map((day) => day.replaceAll(" ", "\u00a0"))
      .join(" · ");
  }

  const update = coalesced(async () => {
    if (asked === JSON.stringify(read())) return;
    asked = JSON.stringify(read());
    node.textContent = await describe().catch((/** @type {unknown} */ error) => {
      const [fault] = faultsOf(error);
      return fault
        ? wordingOf(fault, fault.field === "repeat" ? t("staff.repeat.title") : t("staff.field.start"))
        : messageOf(error);
    });
  });
  update();
  return { node, update };
}
