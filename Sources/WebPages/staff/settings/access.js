// Shows which people, programs and calendars have access.
/** @import { Feed, Token } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { element, joined, line } from "../../shared/dom.js";
import { currentToken, momentOf, now } from "../desk/desk.js";
import { actionButton, destroy } from "../forms/actions.js";

import { liveList } from "../lists/list.js";
import { badge, row, section } from "../lists/parts.js";
import { newFeed, newPerson, newToken, ROLES } from "./token-forms.js";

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
  const role = ROLES.find((known) => known.scopes.toSorted().join() === scopes.toSorted().join());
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
      line("detail", isFeed ? feedSummary(feed) : (role?.title ?? scopes.join(", "))),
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
      "Anyone who can reach this desk may do anything. Start it with --setup to give each person their own access.",
    );
  }
  const emptyText = "No tokens yet. Give each colleague, script or calendar its own.";
  return liveList({ label: "Tokens", path: () => "tokens", topics: [], emptyText, row: tokenRow });
}

export function access() {
  const issuing = currentToken
    ? [button("Give a person access", newPerson, "primary"), button("New token", newToken)]
    : [];
  return section(
    "Access",
    tokens(),
    element("div", { className: "actions" }, ...issuing, button("New feed", newFeed)),
  );
}
