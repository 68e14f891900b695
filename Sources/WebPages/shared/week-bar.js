import { button } from "./controls.js";
import { element, line } from "./dom.js";
import { t } from "./words.js";
import { addDays, daysFrom } from "./zoned.js";

/**
 * Names a week, beside the buttons that lead to those around it.
 * @param {(firstDay: string) => void} show
 */
export function weekBar(show) {
  const earlier = Object.assign(
    button("‹", () => show(addDays(shown, -7))),
    { ariaLabel: t("shared.week.earlier") },
  );
  const later = Object.assign(
    button("›", () => show(addDays(shown, 7))),
    { ariaLabel: t("shared.week.later") },
  );
  const name = Object.assign(line(""), { role: "status" });
  let shown = "";

  /** @param {string} firstDay */
  function draw(firstDay) {
    shown = firstDay;
    name.textContent = daysFrom(firstDay, addDays(firstDay, 6));
  }
  return { node: element("div", { className: "week-bar" }, earlier, later, name), draw };
}
