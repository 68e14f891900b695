// The owner's screen: the settings, who has access, and the ways to take data elsewhere.
/** @import { BackupStatus, Settings } from "../../types.js" */

import { element } from "../../shared/dom.js";
import { request } from "../../shared/request.js";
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
  laterFields,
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
    status.textContent = "Saved.";
  };
  const form = cardForm(nodes, "Save", saveAndSaySo, status);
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
    node.replaceChildren(copyField("Booking page", shown), copyField("Calendar of public events", calendar));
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
    screenHeader("Settings"),
    section("Desk", form(deskFields)),
    section("For guests", form(addressFields), publicLinks()),
    section("The booking page's look", logoCard(settings), form(lookFields)),
    section("Questions", form(questionFields)),
    section("Mail", settingsForm(mailFields(settings))),
    access(),
    section("Privacy", form(privacyFields)),
    backups(status),
    spreadsheets(),
    section("Language and embedding", form(laterFields)),
  ];
}
