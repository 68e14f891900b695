import { field } from "../../shared/controls.js";
import { element } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { choice, pair } from "./fields.js";
import { multipleChoice } from "./plan-fields.js";
import { KINDS, patternOf, ruleOf, WEEKDAYS } from "./repeat-rule.js";

/**
 * @param {string} rule It is empty for no repeat. `read` returns it unaltered until a choice changes.
 * @param {() => string} firstDay
 * @param {{ isRequired?: boolean }} [options]
 */
export function repeatPicker(rule, firstDay, { isRequired = false } = {}) {
  const pattern = patternOf(rule, firstDay());
  const kinds = Object.entries(KINDS).filter(([name]) => !(isRequired && name === "never"));
  const kind = choice(
    t("staff.repeat.title"),
    "repeat",
    kinds.map(([name, { label }]) => [name, label]),
    pattern.kind,
  );
  const interval = field(t("staff.repeat.every"), {
    name: "interval",
    type: "number",
    min: "1",
    value: pattern.interval,
  });
  const unit = element("span", { className: "detail" });
  const weekdays = multipleChoice(t("staff.repeat.on"), Object.entries(WEEKDAYS), pattern.weekdays);
  const until = field(t("staff.repeat.until"), {
    name: "until",
    type: "date",
    max: "9999-12-31",
    value: pattern.until,
  });
  const count = field(t("staff.repeat.times"), {
    name: "count",
    type: "number",
    min: "1",
    value: pattern.count,
  });
  const custom = field(t("staff.repeat.rule"), {
    name: "rule",
    value: rule,
    placeholder: "FREQ=MONTHLY;BYDAY=-1FR",
  });
  const end = pair(until.node, count.node);
  const node = element(
    "div",
    { className: "stack" },
    pair(kind.node, interval.node),
    weekdays.node,
    end,
    custom.node,
  );
  interval.node.classList.add("interval");
  interval.input.after(unit);

  function chosenRule() {
    if (kind.input.value === "custom") return custom.input.value;
    const chosen = {
      kind: kind.input.value,
      interval: interval.input.value,
      weekdays: weekdays.read(),
      until: until.input.value,
      count: count.input.value,
    };
    return ruleOf(chosen, firstDay());
  }

  function reveal() {
    unit.textContent = KINDS[kind.input.value].unit ?? "";
    interval.node.hidden = end.hidden = !unit.textContent;
    weekdays.node.hidden = kind.input.value !== "weekly";
    custom.node.hidden = kind.input.value !== "custom";
  }

  // A rule ends on a day or after a number of times, never both.
  until.input.oninput = () => {
    if (until.input.value) count.input.value = "";
  };
  count.input.oninput = () => {
    if (count.input.value) until.input.value = "";
  };
  kind.input.oninput = reveal;
  reveal();
  const untouched = chosenRule();
  return { node, read: () => (chosenRule() === untouched ? rule : chosenRule()) };
}
