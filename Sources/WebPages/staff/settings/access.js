// The owner's screen shows who has access, and the ways to take data elsewhere.
/** @import { Feed, Token } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { element, joined, line } from "../../shared/dom.js";
import { currentToken, desk, momentOf, now } from "../desk/desk.js";
import { actionButton, destroy, download } from "../forms/actions.js";
import { copyField } from "../forms/copy-field.js";
import { liveList } from "../lists/list.js";
import { badge, row, screenHeader, section } from "../lists/parts.js";
import { newFeed, newToken } from "./forms.js";

const SPREADSHEETS = { events: "Events", participants: "Guests", todos: "To-dos", messages: "Messages" };

const FEED_TYPES = { event: "events", todo: "to-dos" };

/** @param {Feed | null} feed A token without one shows whatever its holder asks for. */
function feedSummary(feed) {
  if (!feed) return "Shows all events and to-dos, whatever its address says";
  const types = feed.types.map((type) => FEED_TYPES[type]).join(" and ");
  return feed.tag ? `Shows ${types} with the tag “${feed.tag}”` : `Shows all ${types}`;
}

/** @param {Token} token */
function tokenRow({ id, name, scopes, feed, expiresAt, lastUsedAt }) {
  const isFeed = scopes.join() === "calendar:read";
  const isExpired = expiresAt !== null && expiresAt <= now();
  const facts = joined(
    lastUsedAt ? `Last used around ${momentOf(lastUsedAt)}` : "Never used",
    expiresAt && `${isExpired ? "expired" : "expires"} ${momentOf(expiresAt)}`,
  );
  const texts = {
    question: `Withdraw “${name}”?`,
    detail: "Whatever uses it loses access at once.",
    yes: "Withdraw",
  };
  return row(
    [
      line("title", name),
      line("detail", isFeed ? feedSummary(feed) : scopes.join(", ")),
      line("detail", facts),
    ],
    [
      isExpired ? badge("Expired", "danger") : "",
      isFeed && !feed ? badge("Unrestricted", "pending") : "",
      isFeed ? badge("Feed") : "",
      actionButton("Withdraw", name, () => destroy(`tokens/${id}`, texts), "quiet destructive"),
    ],
  );
}

function tokens() {
  if (!currentToken) {
    return line(
      "note pending",
      "Anyone who can reach this desk may do anything. Start it with --token to issue tokens.",
    );
  }
  const emptyText = "No tokens yet. Give each colleague, script or calendar its own.";
  return liveList({ label: "Tokens", path: () => "tokens", topics: [], emptyText, row: tokenRow });
}

/** @param {string} bookingUrl */
function publicLinks(bookingUrl) {
  const calendar = new URL("public/calendar.ics", bookingUrl).href;
  const fields = [copyField("Booking page", bookingUrl), copyField("Calendar of public events", calendar)];
  return section("For guests", element("div", { className: "card stack" }, ...fields));
}

function spreadsheets() {
  const buttons = Object.entries(SPREADSHEETS).map(([path, title]) =>
    actionButton(title, "as CSV", () => download(`${path}?format=csv`, `${path}.csv`), ""),
  );
  const content = [
    line("detail", "Every row, as a CSV file."),
    element("div", { className: "actions" }, ...buttons),
  ];
  return section("Spreadsheets", element("div", { className: "card stack" }, ...content));
}

export function tokensScreen() {
  return [
    screenHeader(
      "Tokens and feeds",
      button("New feed", newFeed),
      currentToken ? button("New token", newToken, "primary") : "",
    ),
    section("Tokens", tokens()),
    ...(desk.bookingUrl ? [publicLinks(desk.bookingUrl)] : []),
    spreadsheets(),
  ];
}
