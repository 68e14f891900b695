// Shows one guest and her history, at `#guest?id=ID`.
/** @import { Guest } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { element, joined, line, select } from "../../shared/dom.js";
import { isNotFound } from "../../shared/problem.js";
import { request } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { go, linkTo, linkWith, parameter } from "../address.js";
import { can } from "../desk/desk.js";
import { coalesced, follow } from "../desk/live.js";
import { actionButton, destroy, download } from "../forms/actions.js";
import { badge, row, screenHeader, section } from "../lists/parts.js";
import { historyList } from "./history.js";
import { countBadges } from "./screen.js";

/** @param {Guest} guest */
async function erase({ id, name, email }) {
  const detail = t("staff.guests.eraseDetail", { name: name ?? email });
  if (
    await destroy(`guests/${id}`, {
      question: t("staff.guests.eraseQuestion"),
      detail,
      yes: t("staff.guests.erase"),
    })
  )
    go(linkTo("guests"), { replace: true });
}

export async function guestScreen() {
  if (!parameter("id")) throw new Error(t("staff.guests.noGuest"));
  const path = `guests/${encodeURIComponent(parameter("id"))}`;
  /** @type {() => Promise<{ body: Guest }>} */
  const read = () => request("GET", path);
  let { body: guest } = await read();
  const mayAll = (/** @type {string} */ access) =>
    ["participants", "messages", "todos"].every((kind) => can(`${kind}:${access}`));
  const header = screenHeader(
    "",
    can("participants:write") ? button(t("staff.edit"), () => go(linkWith({ person: guest.id }))) : "",
    mayAll("read")
      ? actionButton(
          t("staff.guests.export"),
          "",
          () => download(`${path}/export`, `${guest.email}.json`),
          "",
        )
      : "",
    mayAll("write") ? actionButton(t("staff.guests.erase"), "", () => erase(guest), "") : "",
  );
  const card = element("div", { className: "card" });

  function draw() {
    select("h1", HTMLElement, header).textContent = guest.name ?? guest.email;
    const lines = [line("title", joined(guest.email, guest.phone)), line("text", guest.note ?? "")];
    card.replaceChildren(
      row(lines, [
        ...countBadges(guest),
        badge(t("staff.guests.checkedInCount", { number: guest.checkedInCount }), "good"),
      ]),
    );
  }

  async function refresh() {
    try {
      guest = (await read()).body;
      draw();
    } catch (error) {
      // Any other failure shows in the history.
      if (isNotFound(error)) card.replaceChildren(line("error", t("staff.guests.isErased")));
    }
  }

  follow(card, ["guest", "participant", "cancellation"], coalesced(refresh));
  draw();
  return can("events:read")
    ? [header, card, section(t("staff.guests.history"), historyList(guest.id))]
    : [header, card];
}
