// The owner's screen: the settings, who has access, and the ways to take data elsewhere.
/** @import { BackupStatus, Settings } from "../../types.js" */

import { element, line } from "../../shared/dom.js";
import { request } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { desk } from "../desk/desk.js";
import { follow } from "../desk/live.js";
import { copyField } from "../forms/copy-field.js";
import { cardForm } from "../forms/form.js";
import { screenHeader, section } from "../lists/parts.js";
import { access } from "./access.js";
import { backups, spreadsheets } from "./copies.js";
import {
  addressFields,
  deskFields,
  embeddingFields,
  lookFields,
  privacyFields,
  questionFields,
  saving,
} from "./groups.js";
import { logoCard } from "./logo.js";
import { mailFields } from "./mail.js";

/** @param {{ nodes: Node[], save: () => Promise<unknown> }} group */
function settingsForm({ nodes, save }) {
  const status = element("p", { className: "detail", role: "status" });
  const saveAndSaySo = async () => {
    status.textContent = "";
    await save();
    status.textContent = t("staff.saved");
  };
  const form = cardForm(nodes, t("staff.save"), saveAndSaySo, status);
  form.addEventListener("input", () => status.replaceChildren());
  return form;
}

function publicLinks() {
  const node = element("div", { className: "card stack" });
  /** @type {string | null | undefined} */
  let shown;
  const draw = () => {
    if (desk.bookingUrl === shown) return;
    shown = desk.bookingUrl;
    node.hidden = !shown;
    if (!shown) return;
    const calendar = new URL("public/calendar.ics", shown).href;
    node.replaceChildren(
      copyField(t("staff.settings.bookingPage"), shown),
      copyField(t("staff.settings.publicCalendar"), calendar),
    );
  };
  follow(node, [], draw);
  draw();
  return node;
}

/** @param {Settings} settings */
function snippet(settings) {
  const node = element("div", { className: "card stack" });
  let shown = "";
  const draw = () => {
    node.hidden = !desk.bookingUrl || settings.embedOrigins.length === 0;
    if (!desk.bookingUrl || desk.bookingUrl === shown) return;
    shown = desk.bookingUrl;
    const frame = `<iframe src="${new URL(shown)}" title="${t("staff.settings.frameTitle")}" allow="clipboard-write" style="width:100%;height:40rem;border:0" data-frontdesk></iframe>`;
    const script = `<script src="${new URL("page/guest/embed.js", shown)}" async></script>`;
    node.replaceChildren(
      copyField(t("staff.settings.snippet"), frame + script),
      line("detail", t("staff.settings.snippetAdvice")),
    );
  };
  follow(node, [], draw);
  draw();
  return node;
}

export async function settingsScreen() {
  /** @type {{ body: Settings }} */
  const { body: settings } = await request("GET", "settings");
  /** @type {{ body: BackupStatus }} */
  const { body: status } = await request("GET", "backup/status");
  /** @param {typeof deskFields} fieldsOf */
  const form = (fieldsOf) => settingsForm(saving(settings, fieldsOf(settings)));
  return [
    screenHeader(t("staff.settings.title")),
    section(t("staff.settings.desk"), form(deskFields)),
    section(t("staff.settings.forGuests"), form(addressFields), publicLinks()),
    section(t("staff.settings.look"), logoCard(settings), form(lookFields)),
    section(t("staff.settings.embedding"), form(embeddingFields), snippet(settings)),
    section(t("staff.settings.questions.title"), form(questionFields)),
    section(t("staff.mail.title"), settingsForm(mailFields(settings))),
    access(),
    section(t("staff.settings.privacy"), form(privacyFields)),
    backups(status),
    spreadsheets(),
  ];
}
