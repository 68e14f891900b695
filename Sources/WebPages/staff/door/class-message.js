/** @import { DeskEvent } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { announce, element } from "../../shared/dom.js";
import { messageOf } from "../../shared/problem.js";
import { createOnce, request } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { coalesced } from "../desk/live.js";
import { titleOf } from "../events/row.js";
import { textArea, toggle } from "../forms/fields.js";
import { formDialog } from "../forms/form.js";
import { valuesOf } from "../forms/plan-fields.js";

/** @param {DeskEvent} event */
export async function writeToClass(event) {
  const title = field(t("staff.door.subject"), { name: "title", placeholder: titleOf(event) });
  const text = textArea(t("staff.messages.message"), { name: "text", rows: 6 });
  const waiting = toggle(t("staff.door.toWaiting"), { name: "includeWaiting" });
  const series = toggle(t("staff.door.toSeries"));
  series.node.hidden = !event.seriesId;
  const status = element("p", { className: "note", role: "status" });
  const path = () => `${series.input.checked ? `series/${event.seriesId}` : `events/${event.id}`}/messages`;

  const count = coalesced(async () => {
    try {
      /** @type {{ body: { recipientCount: number } }} */
      const { body } = await request("POST", `${path()}?dryRun=true`, valuesOf([waiting]));
      status.textContent = t("staff.door.willGet", { count: body.recipientCount });
    } catch (error) {
      status.textContent = messageOf(error);
    }
  });
  waiting.input.onchange = series.input.onchange = count;
  count();

  /** @type {{ recipientCount: number } | undefined} */
  const sent = await formDialog({
    title: t("staff.door.write"),
    content: [title.node, text.node, waiting.node, series.node, status],
    submit: t("staff.messages.send"),
    save: () => createOnce(path(), valuesOf([title, text, waiting])),
  });
  if (sent) announce(t("staff.door.onItsWay", { count: sent.recipientCount }));
}
