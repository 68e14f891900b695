// Starts the staff page: learns the desk and the token's scopes, shows a screen, and keeps it current.

import { languageMenu } from "../shared/controls.js";
import { byId } from "../shared/dom.js";
import { setMiddleware } from "../shared/request.js";
import { load, loaded } from "../shared/states.js";
import { t } from "../shared/words.js";

import { can, readDesk, readToken } from "./desk/desk.js";
import { publish } from "./desk/live.js";
import { authorized, takeTokenFromAddress } from "./desk/sign-in.js";
import { startRouting } from "./router.js";
import { maySearch } from "./screens.js";

const RECONNECTING = t("staff.frame.reconnecting");
const SCOPES = {
  message: "messages:read",
  todo: "todos:read",
  event: "events:read",
  closure: "events:read",
  participant: "participants:read",
  guest: "participants:read",
  cancellation: "participants:read",
};

/** @param {boolean} isLive */
function showConnection(isLive) {
  const status = byId("connection");
  const text = isLive ? t("staff.frame.live") : RECONNECTING;
  if (status.textContent === text) return;
  // What could not be read while the server was away may be readable now.
  if (status.textContent === RECONNECTING) publish();
  status.textContent = text;
  status.classList.toggle("live", isLive);
}

/** Reads the desk too, since the day or the sandbox's clock may have changed. A failure shows in the lists. */
async function readEverything() {
  await readDesk().catch(() => {});
  publish();
}

async function followChanges() {
  const kinds = Object.entries(SCOPES).flatMap(([kind, scope]) => (can(scope) ? [kind] : []));
  if (kinds.length === 0) return byId("connection").remove();
  const { ChangeStream } = await loaded(import("./desk/changes.js"));
  new ChangeStream(kinds, {
    onConnection: showConnection,
    onChange: publish,
    onGap: readEverything,
  }).follow();
  setInterval(() => document.hidden || readEverything(), 60_000);
  document.addEventListener("visibilitychange", () => document.hidden || readEverything());
}

// The page's own writes show without the stream, which a proxy may hold back.
setMiddleware(async (send, method) => {
  const response = await authorized(send, method);
  if (method !== "GET" && !/\/(preview|validate)(\?|$)|[?&]dryRun=/.test(response.url)) publish();
  return response;
});

// A browser does not reload for a link that differs from the present address only in its fragment.
addEventListener("hashchange", (event) => {
  if (!/^#(setup|token)=/.test(location.hash)) return;
  event.stopImmediatePropagation();
  location.reload();
});

byId("connection").textContent = t("staff.frame.connecting");
byId("zone").after(languageMenu());
if (location.hash.startsWith("#setup=")) await (await loaded(import("./start/claim.js"))).claimDesk();
await takeTokenFromAddress();
load(byId("view"), async () => {
  await Promise.all([readDesk(), readToken()]);

  startRouting();
  // The first screen does not wait for the code of these.
  followChanges();
  if (maySearch()) loaded(import("./search/box.js")).then(({ startSearchBox }) => startSearchBox());
  return new DocumentFragment();
});
