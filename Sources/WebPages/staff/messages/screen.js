import { element } from "../../shared/dom.js";
import { withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { parameter } from "../address.js";
import { can } from "../desk/desk.js";
import { filterChips, filterSwitch } from "../forms/fields.js";
import { liveList } from "../lists/list.js";
import { screenHeader, section } from "../lists/parts.js";
import { usableChannels } from "./channels.js";
import { composer } from "./composer.js";
import { messageRow } from "./row.js";

/**
 * The form is kept, so that a half-written message outlasts a look at another screen.
 * @type {ReturnType<typeof composer> | undefined}
 */
let form;

export async function sendScreen() {
  if (can("messages:write")) {
    const channels = await usableChannels();
    form ??= composer();
    form.offer(channels);
  }
  form?.refresh();
  const filters = element(
    "div",
    { className: "toolbar" },
    filterChips(t("staff.messages.state"), "state", [
      ["", t("staff.all")],
      ["sending", t("staff.guests.waiting")],
      ["failed", t("staff.messages.failed")],
      ["draft", t("staff.messages.drafts")],
    ]),
    // Notices exist only for those who may change participants.
    can("participants:write") ? filterSwitch(t("staff.messages.hideNotices"), "hideNotices") : "",
  );
  const history = liveList({
    label: t("staff.messages.title"),
    path: () =>
      withQuery("messages", { state: parameter("state"), notice: parameter("hideNotices") && "false" }),
    topics: ["message"],
    emptyText: () =>
      parameter("state") || parameter("hideNotices") ? t("staff.messages.noMatch") : t("staff.messages.none"),
    row: messageRow,
  });
  return [
    screenHeader(t("staff.messages.send")),
    ...(form ? [form.node] : []),
    section(t("staff.guests.history"), filters, history),
  ];
}
