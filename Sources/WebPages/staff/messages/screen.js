import { element } from "../../shared/dom.js";
import { withQuery } from "../../shared/request.js";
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
  if (can("messages:write") && !form) {
    const channels = await usableChannels();
    form ??= composer(channels);
  }
  form?.refresh();
  const filters = element(
    "div",
    { className: "toolbar" },
    filterChips("State", "state", [
      ["", "All"],
      ["sending", "Waiting"],
      ["failed", "Failed"],
      ["draft", "Drafts"],
    ]),
    // Notices exist only for those who may change participants.
    can("participants:write") ? filterSwitch("Hide notices", "hideNotices") : "",
  );
  const history = liveList({
    label: "Messages",
    path: () =>
      withQuery("messages", { state: parameter("state"), notice: parameter("hideNotices") && "false" }),
    topics: ["message"],
    emptyText: () =>
      parameter("state") || parameter("hideNotices") ? "No such messages." : "No messages yet.",
    row: messageRow,
  });
  return [screenHeader("Send"), ...(form ? [form.node] : []), section("History", filters, history)];
}
