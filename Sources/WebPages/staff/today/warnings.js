// Says at the top of Today why people are not getting their messages, or why there is no backup.
/** @import { BackupStatus, Channel } from "../../types.js" */

import { element, line } from "../../shared/dom.js";
import { request } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { can, desk, isOwner, momentOf } from "../desk/desk.js";
import { coalesced, follow } from "../desk/live.js";
import { actionButton } from "../forms/actions.js";
import { readChannels } from "../messages/channels.js";

/**
 * @param {string} title
 * @param {string} detail
 * @param {Node | string} [remedy]
 */
function warning(title, detail, remedy = "") {
  const words = element("div", { className: "row-main" }, element("strong", {}, title), line("", detail));
  return element("div", { className: "note pending row" }, words, remedy);
}

/** @param {Channel} channel */
function channelWarning({ name, kind, queuedCount, pausedUntil, lastError }) {
  const isSetUp = kind !== "missing" && kind !== "inbox";
  const state = pausedUntil ? "paused" : isSetUp ? "failing" : "missing";
  const resume = () => request("POST", `channels/${name}/resume`);
  return warning(
    t(`staff.today.channel.${state}`, {
      name,
      count: queuedCount,
      until: pausedUntil && momentOf(pausedUntil),
    }),
    lastError ?? "",
    isSetUp && can("messages:write") ? actionButton(t("staff.today.resume"), name, resume, "") : "",
  );
}

function stuckChannels() {
  const node = element("div", { className: "stack warnings" });
  let shown = "[]";
  const refresh = coalesced(async () => {
    // The lists below say so if the server cannot be reached.
    const channels = await readChannels().catch(() => []);
    const stuck = channels.filter(
      (channel) => channel.pausedUntil || (channel.lastError && channel.queuedCount),
    );
    // Drawing the same again would take the focus from a button.
    if (JSON.stringify(stuck) !== shown) node.replaceChildren(...stuck.map(channelWarning));
    shown = JSON.stringify(stuck);
  });
  follow(node, ["message"], refresh);
  refresh();
  return node;
}

function failedBackup() {
  const node = element("div", { className: "stack warnings" });
  request("GET", "backup/status").then(
    ({ body }) => {
      const { lastError } = /** @type {BackupStatus} */ (body);
      if (lastError) node.append(warning(t("staff.today.noBackup"), lastError));
    },
    () => {},
  );
  return node;
}

export function warnings() {
  return [
    desk.bookingUrl !== null &&
      !desk.reachesGuests &&
      warning(t("staff.today.noMail"), t("staff.today.noMailAdvice")),
    can("messages:read") && stuckChannels(),
    isOwner() && failedBackup(),
  ];
}
