/** @import { DeskEvent } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { announce, element } from "../../shared/dom.js";
import { messageOf } from "../../shared/problem.js";
import { createOnce, request } from "../../shared/request.js";
import { coalesced } from "../desk/live.js";
import { titleOf } from "../events/row.js";
import { textArea, toggle } from "../forms/fields.js";
import { formDialog } from "../forms/form.js";
import { valuesOf } from "../forms/plan-fields.js";
import { counted } from "../lists/row-parts.js";

/** @param {DeskEvent} event */
export async function writeToClass(event) {
  const title = field("Subject", { name: "title", placeholder: titleOf(event) });
  const text = textArea("Message", { name: "text", rows: 6 });
  const waiting = toggle("Include the waitlist", { name: "includeWaiting" });
  const series = toggle("Write to all coming dates of the series");
  series.node.hidden = !event.seriesId;
  const status = element("p", { className: "note", role: "status" });
  const path = () => `${series.input.checked ? `series/${event.seriesId}` : `events/${event.id}`}/messages`;

  const count = coalesced(async () => {
    try {
      /** @type {{ body: { recipientCount: number } }} */
      const { body } = await request("POST", `${path()}?dryRun=true`, valuesOf([waiting]));
      status.textContent = `${counted(body.recipientCount, "guest")} will get it.`;
    } catch (error) {
      status.textContent = messageOf(error);
    }
  });
  waiting.input.onchange = series.input.onchange = count;
  count();

  /** @type {{ recipientCount: number } | undefined} */
  const sent = await formDialog({
    title: "Write to this class",
    content: [title.node, text.node, waiting.node, series.node, status],
    submit: "Send",
    save: () => createOnce(path(), valuesOf([title, text, waiting])),
  });
  if (sent) announce(`On its way to ${counted(sent.recipientCount, "guest")}.`);
}
