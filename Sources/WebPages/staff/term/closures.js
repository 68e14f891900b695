// Lists the days on which no series has a date, at `#closures`.

import { button, field } from "../../shared/controls.js";
import { announce, element, joined, line } from "../../shared/dom.js";
import { createOnce } from "../../shared/request.js";
/** @import { Closure, Resource } from "../../types.js" */
import { t } from "../../shared/words.js";
import { daysFrom } from "../../shared/zoned.js";
import { can } from "../desk/desk.js";
import { coalesced } from "../desk/live.js";
import { clashText } from "../events/clashes.js";
import { affectedDates, consequences, effectOf } from "../events/effect.js";
import { actionButton, destroy } from "../forms/actions.js";
import { pair } from "../forms/fields.js";
import { formDialog } from "../forms/form.js";
import { valuesOf } from "../forms/plan-fields.js";
import { tellingSwitch } from "../forms/telling.js";
import { liveList } from "../lists/list.js";
import { row, screenHeader } from "../lists/parts.js";

async function newClosure() {
  const from = field(t("staff.closures.first"), { name: "from", type: "date", max: "9999-12-31" });
  const through = field(t("staff.closures.last"), { name: "through", type: "date", max: "9999-12-31" });
  const reason = field(t("staff.closures.reason"), { name: "reason" });
  const tag = field(t("staff.field.onlyTag"), { name: "tag" });
  const telling = tellingSwitch();
  const preview = element("div", { className: "stack", role: "status" });

  const update = coalesced(async () => {
    const days = valuesOf([from, through, tag]);
    const isWhole = from.input.value >= "1000" && through.input.value >= from.input.value;
    // The reason changes no date, and a fault shows at its field when the form is sent.
    const effect = isWhole && (await effectOf("closures", { ...days, reason: "-" }).catch(() => null));
    preview.replaceChildren(
      ...(effect
        ? [
            line("note pending", consequences(effect) || t("staff.closures.noDates")),
            affectedDates(effect),
            line("note pending text", clashText(effect.clashes)),
          ]
        : []),
    );
  });
  for (const { input } of [from, through, tag]) input.addEventListener("input", update);

  const made = await formDialog({
    title: t("staff.closures.new"),
    content: [pair(from.node, through.node), reason.node, tag.node, preview, telling.node],
    submit: t("staff.closures.submit"),
    save: () => createOnce(telling.addTo("closures"), valuesOf([from, through, reason, tag])),
  });
  if (made) announce(t("staff.saved"));
}

/** @param {Closure & Resource} closure */
function closureRow({ id, from, through, reason, tag }) {
  const texts = {
    question: t("staff.closures.deleteQuestion"),
    detail: t("staff.closures.deleteDetail"),
  };
  const remove = actionButton(
    t("staff.delete"),
    reason,
    () => destroy(`closures/${id}`, texts),
    "quiet destructive",
  );
  return row(
    [line("title", reason), line("detail", joined(daysFrom(from, through), tag))],
    [can("events:write") ? remove : ""],
  );
}

export function closuresScreen() {
  return [
    screenHeader(
      t("staff.closures.title"),
      can("events:write") ? button(t("staff.closures.new"), newClosure, "primary") : "",
    ),
    line("detail date", t("staff.closures.advice")),
    liveList({
      label: t("staff.closures.title"),
      path: () => "closures",
      topics: ["closure"],
      emptyText: t("staff.closures.none"),
      row: closureRow,
      pageSize: 100,
    }),
  ];
}
