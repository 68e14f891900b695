// Shows which people, programs and calendars have access.
/** @import { Feed, Token } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { element, joined, line } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { currentToken, momentOf, now } from "../desk/desk.js";
import { actionButton, destroy } from "../forms/actions.js";

import { liveList } from "../lists/list.js";
import { badge, row, section } from "../lists/parts.js";
import { newFeed, newPerson, newToken, ROLES } from "./token-forms.js";

/** @param {Feed | null} feed A token without one shows whatever its holder asks for. */
function feedSummary(feed) {
  if (!feed) return t("staff.access.showsAnything");
  const types = feed.types.includes("todo") ? (feed.types.includes("event") ? "both" : "todo") : "event";
  return feed.tag ? t(`staff.access.tagged.${types}`, { tag: feed.tag }) : t(`staff.access.all.${types}`);
}

/** @param {Token} token */
function tokenRow({ id, name, scopes, feed, expiresAt, lastUsedAt }) {
  const isFeed = scopes.join() === "calendar:read";
  const role = ROLES.find((known) => known.scopes.toSorted().join() === scopes.toSorted().join());
  const isExpired = expiresAt !== null && expiresAt <= now();
  const facts = joined(
    lastUsedAt ? t("staff.access.lastUsed", { moment: momentOf(lastUsedAt) }) : t("staff.access.neverUsed"),
    expiresAt &&
      (isExpired
        ? t("staff.access.expiredAt", { moment: momentOf(expiresAt) })
        : t("staff.access.expiresAt", { moment: momentOf(expiresAt) })),
  );
  const texts = {
    question: t("staff.access.withdrawQuestion", { name }),
    detail: t("staff.access.withdrawDetail"),
    yes: t("staff.access.withdraw"),
  };
  return row(
    [
      line("title", name),
      line("detail", isFeed ? feedSummary(feed) : (role?.title ?? scopes.join(", "))),
      line("detail", facts),
    ],
    [
      isExpired ? badge(t("staff.access.expired"), "danger") : "",
      isFeed && !feed ? badge(t("staff.access.unrestricted"), "pending") : "",
      isFeed ? badge(t("staff.access.feed")) : "",
      actionButton(
        t("staff.access.withdraw"),
        name,
        () => destroy(`tokens/${id}`, texts),
        "quiet destructive",
      ),
    ],
  );
}

function tokens() {
  if (!currentToken) {
    return line("note pending", t("staff.access.open"));
  }
  const emptyText = t("staff.access.none");
  return liveList({
    label: t("staff.access.tokens"),
    path: () => "tokens",
    topics: [],
    emptyText,
    row: tokenRow,
  });
}

export function access() {
  const issuing = currentToken
    ? [
        button(t("staff.access.newPerson"), newPerson, "primary"),
        button(t("staff.access.newToken"), newToken),
      ]
    : [];
  return section(
    t("staff.access.title"),
    tokens(),
    element("div", { className: "actions" }, ...issuing, button(t("staff.access.newFeed"), newFeed)),
  );
}
