// The ways to take the desk's data elsewhere.
/** @import { BackupStatus } from "../../types.js" */

import { element, line } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { momentOf } from "../desk/desk.js";
import { today } from "../desk/wall-clock.js";
import { actionButton, download, downloadSheet } from "../forms/actions.js";
import { section } from "../lists/parts.js";

const SPREADSHEETS = {
  events: t("staff.events.title"),
  participants: t("staff.search.bookings"),
  guests: t("staff.guests.title"),
  cancellations: t("staff.door.cancellations"),
  todos: t("staff.todos.title"),
  messages: t("staff.messages.title"),
};

/** @param {BackupStatus} status */
export function backups({ isPossible, isAutomatic, lastMadeAt, lastError }) {
  const latest = lastMadeAt
    ? t("staff.settings.lastBackup", { moment: momentOf(lastMadeAt) })
    : t("staff.settings.noBackupYet");
  const content = isPossible
    ? [
        line("", isAutomatic ? latest : t("staff.settings.noBackups")),
        line("note danger", lastError ? t("staff.settings.backupFailed", { reason: lastError }) : ""),
        line("detail", t("staff.settings.backupAdvice")),
        actionButton(
          t("staff.settings.getBackup"),
          "",
          () => download("backup", `frontdesk-${today()}.db`),
          "",
        ),
      ]
    : [line("detail", t("staff.settings.noFileStore"))];
  return section(t("staff.settings.backups"), element("div", { className: "card stack" }, ...content));
}

export function spreadsheets() {
  const buttons = Object.entries(SPREADSHEETS).map(([path, title]) =>
    actionButton(title, t("staff.settings.asSheet"), () => downloadSheet(path, path), ""),
  );
  const content = [
    line("detail", t("staff.settings.sheetsAdvice")),
    element("div", { className: "actions" }, ...buttons),
  ];
  return section(t("staff.settings.sheets"), element("div", { className: "card stack" }, ...content));
}
