/** @import { Message } from "./types.js" */
import { parameter } from "./address.js";
import { line } from "./dom.js";
import { filterSwitch } from "./fields.js";
import { liveList } from "./list.js";
import { badge, row, screenHeader, section } from "./parts.js";
import { withQuery } from "./request.js";

export function sendScreen() {
  const history = liveList({
    label: "Messages",
    path: () => withQuery("messages", { notice: parameter("hideNotices") && "false" }),
    topics: ["message"],
    emptyText: "No messages yet.",
    row: (/** @type {Message} */ message) => row([line("title", message.text)], [badge(message.state)]),
  });
  return [screenHeader("Send", filterSwitch("Hide notices", "hideNotices")), section("History", history)];
}
