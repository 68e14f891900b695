// Connects the three screens to the change stream and to the navigation of a narrow window.
import { ChangeStream } from "./changes.js";
import { refreshComposer } from "./composer.js";
import { byId, select } from "./dom.js";
import { events } from "./events.js";
import { messages } from "./messages.js";
import { todos } from "./todos.js";

/** @import { LiveList } from "./list.js" */
/** @import { Streamed } from "./types.js" */

/** @type {{ [Kind in keyof Streamed]: LiveList<Streamed[Kind]> }} */
const lists = { message: messages, todo: todos, event: events };

function showScreen() {
  const links = [...select("nav", HTMLElement).querySelectorAll("a")];
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    link.ariaCurrent = link === current ? "page" : null;
    byId(link.hash.slice(1)).classList.toggle("current", link === current);
  }
}

/** @param {boolean} isLive */
function showConnection(isLive) {
  const status = byId("connection");
  const text = isLive ? "Live" : "Reconnecting...";
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("live", isLive);
  if (isLive) for (const list of Object.values(lists)) list.retryIfFailed();
}

function reload() {
  for (const list of Object.values(lists)) list.reload();
  refreshComposer();
}

addEventListener("hashchange", showScreen);
showScreen();
// The lists do not wait for the stream, which a proxy may hold back. They are read again once it opens.
reload();
new ChangeStream({
  onConnection: showConnection,
  onChange: (type, id, resource) => lists[type]?.change(id, resource),
  onGap: reload,
}).follow();
