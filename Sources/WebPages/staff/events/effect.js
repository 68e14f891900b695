// Says what a change would do to dates and people, before it is made.

import { element, joined, line } from "../../shared/dom.js";
import { request, withQuery } from "../../shared/request.js";
/** @import { Effect } from "../../types.js" */
import { t } from "../../shared/words.js";
import { momentOf } from "../desk/desk.js";
import { formDialog } from "../forms/form.js";
import { tellingSwitch } from "../forms/telling.js";
import { titleOf } from "./row.js";

/**
 * @param {string} path
 * @param {object} change
 * @param {Record<string, string>} [query]
 */
export async function effectOf(path, change, query = {}) {
  /** @type {{ body: Effect }} */
  const { body } = await request("POST", withQuery(`${path}/preview`, query), change);
  return body;
}

/**
 * Says whom a change notifies and what it deletes. The text is empty if it does neither.
 * @param {Effect} effect
 */
export function consequences({ recipientCount, deletedCount, detachedCount }) {
  const sentences = [
    recipientCount && t("staff.effect.told", { count: recipientCount }),
    deletedCount && t("staff.effect.deleted", { count: deletedCount }),
    detachedCount && t("staff.effect.detached", { count: detachedCount }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Effect} effect One date needs no list. */
export function affectedDates({ dates }) {
  const rows = dates.map(({ title, startDate, action, noticeCount }) =>
    element(
      "li",
      { dir: "auto" },
      joined(
        momentOf(startDate),
        titleOf({ title }),
        t(`staff.effect.action.${action}`),
        noticeCount && t("staff.effect.toldHere", { count: noticeCount }),
      ),
    ),
  );
  return element(
    "ul",
    { className: "affected", hidden: rows.length < 2, tabIndex: 0, ariaLabel: t("staff.effect.dates") },
    ...rows,
  );
}

/**
 * Asks before a change, and makes it. Resolves to whether it was made.
 * @param {Effect} effect
 * @param {{ question: string, detail?: string, yes: string, no?: string }} texts
 * @param {(addTo: ReturnType<typeof tellingSwitch>["addTo"]) => Promise<unknown>} change It is given the function that
 *   adds to a path whether guests are told. What it throws is left to the caller, whose form may have the field.
 */
export async function confirmEffect(effect, { question, detail = "", yes, no = t("staff.keep") }, change) {
  const telling = tellingSwitch(effect.noticeCount > 0);
  const content = [
    line("detail", detail),
    line("note pending", consequences(effect)),
    affectedDates(effect),
    telling.node,
  ];
  if (!(await formDialog({ title: question, content, submit: yes, dismiss: no, save: () => true })))
    return false;
  await change(telling.addTo);
  return true;
}
