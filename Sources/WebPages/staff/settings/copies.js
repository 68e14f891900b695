// The ways to take the desk's data elsewhere.
/** @import { BackupStatus } from "../../types.js" */

import { element, line } from "../../shared/dom.js";
import { momentOf } from "../desk/desk.js";
import { today } from "../desk/wall-clock.js";
import { actionButton, download } from "../forms/actions.js";
import { section } from "../lists/parts.js";

const SPREADSHEETS = {
  events: "Events",
  participants: "Bookings",
  guests: "Guests",
  cancellations: "Cancellations",
  todos: "To-dos",
  messages: "Messages",
};

/** @param {BackupStatus} status */
export function backups({ isPossible, isAutomatic, lastMadeAt, lastError }) {
  const latest = lastMadeAt
    ? `The last automatic backup was made ${momentOf(lastMadeAt)}.`
    : "There is no automatic backup yet.";
  const content = isPossible
    ? [
        line(
          "",
          isAutomatic
            ? latest
            : "No backup is made automatically. For one each day, start the desk with --backup-dir.",
        ),
        line("note danger", lastError ? `The latest try failed: ${lastError}.` : ""),
        line(
          "detail",
          "A backup holds everything, including your guests' data and the mail password. Keep it safe.",
        ),
        actionButton("Download a backup now", "", () => download("backup", `frontdesk-${today()}.db`), ""),
      ]
    : [
        line(
          "detail",
          "This desk's store is no file. For PostgreSQL, use pg_dump or frontdesk export on the server.",
        ),
      ];
  return section("Backups", element("div", { className: "card stack" }, ...content));
}

export function spreadsheets() {
  const buttons = Object.entries(SPREADSHEETS).map(([path, title]) =>
    actionButton(title, "as CSV", () => download(`${path}?format=csv`, `${path}.csv`), ""),
  );
  const content = [
    line("detail", "Every row, as a CSV file."),
    element("div", { className: "actions" }, ...buttons),
  ];
  return section("Spreadsheets", element("div", { className: "card stack" }, ...content));
}
