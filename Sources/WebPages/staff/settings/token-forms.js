// These dialogs issue a token: as a person's sign-in link, for a program, or in the address of a calendar feed.
/** @import { Feed, Token } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { line } from "../../shared/dom.js";
import { createOnce, root, withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { currentToken } from "../desk/desk.js";
import { copyField } from "../forms/copy-field.js";
import { choice, pair, toggle } from "../forms/fields.js";
import { formDialog } from "../forms/form.js";
import { momentField } from "../forms/moment-field.js";

const AREAS = {
  events: t("staff.events.title"),
  participants: t("staff.guests.title"),
  todos: t("staff.todos.title"),
  messages: t("staff.messages.title"),
};

export const ROLES = [
  {
    title: t("staff.access.reception"),
    detail: t("staff.access.receptionDetail"),
    scopes: Object.keys(AREAS).map((area) => `${area}:write`),
  },
  {
    title: t("staff.access.door"),
    detail: t("staff.access.doorDetail"),
    scopes: ["checkin:write"],
  },
  {
    title: t("staff.access.owner"),
    detail: t("staff.access.ownerDetail"),
    scopes: ["owner"],
  },
];

/** @type {(fields: object) => Promise<Token>} */
const issue = (fields) => createOnce("tokens", fields);

/**
 * @param {string} title
 * @param {string} label
 * @param {string | null | undefined} secret It is missing if the reply that had it was lost.
 */
function reveal(title, label, secret) {
  const content = secret
    ? [line("detail", t("staff.access.once")), copyField(label, secret)]
    : [line("note pending", t("staff.access.lost"))];
  return formDialog({ title, content, submit: t("staff.done"), dismiss: null, save: () => true });
}

export async function newPerson() {
  const name = field(t("staff.field.name"), { name: "name", autocomplete: "off" });
  const role = choice(
    t("staff.access.role"),
    "role",
    ROLES.map(({ title }) => [title, title]),
  );
  const detail = line("detail", ROLES[0].detail);
  role.input.onchange = () => detail.replaceChildren(ROLES[role.input.selectedIndex].detail);
  const expiresAt = momentField(t("staff.access.expires"), "expiresAt");
  const token = await formDialog({
    title: t("staff.access.newPerson"),
    content: [name.node, role.node, detail, expiresAt.node],
    submit: t("staff.access.createLink"),
    save: () =>
      issue({
        name: name.input.value,
        scopes: ROLES[role.input.selectedIndex].scopes,
        expiresAt: expiresAt.read(),
      }),
  });
  if (token)
    await reveal(t("staff.access.handOver", { name: token.name }), t("staff.access.link"), token.signInUrl);
}

export async function newToken() {
  const name = field(t("staff.field.name"), {
    name: "name",
    autocomplete: "off",
    placeholder: t("staff.access.user"),
  });
  const areas = Object.entries(AREAS).map(([area, label]) =>
    choice(label, area, [
      ["", t("staff.frame.noAccess")],
      [`${area}:read`, t("staff.access.read")],
      [`${area}:write`, t("staff.access.write")],
    ]),
  );
  const metrics = toggle(t("staff.access.metrics"));
  const expiresAt = momentField(t("staff.access.expires"), "expiresAt");
  const scopes = () =>
    [...areas.map(({ input }) => input.value), metrics.input.checked && "metrics:read"].filter(Boolean);
  const token = await formDialog({
    title: t("staff.access.newToken"),
    content: [name.node, pair(...areas.map(({ node }) => node)), metrics.node, expiresAt.node],
    submit: t("staff.access.issue"),
    save: () => issue({ name: name.input.value, scopes: scopes(), expiresAt: expiresAt.read() }),
  });
  if (token) await reveal(token.name, t("staff.access.secret"), token.secret);
}

/**
 * Issues a token that shows only `feed`, and gives its address, or null if the reply with its secret was lost.
 * A desk that needs no token has none to issue, so there the query says what to show.
 * @param {string} name
 * @param {Feed} feed
 */
async function feedAddress(name, feed) {
  /** @type {(query: Record<string, string>) => string} */
  const address = (query) => new URL(withQuery("calendar.ics", query), root).href;
  if (!currentToken) {
    return address({ types: feed.types.includes("todo") ? feed.types.join() : "", tag: feed.tag ?? "" });
  }
  const { secret } = await issue({ name, scopes: ["calendar:read"], feed });
  return secret ? address({ token: secret }) : null;
}

export async function newFeed() {
  const name = field(t("staff.field.name"), {
    name: "name",
    autocomplete: "off",
    value: t("staff.access.calendar"),
  });
  const tag = field(t("staff.field.onlyTag"), { name: "feed.tag", autocomplete: "off" });
  const todos = toggle(t("staff.access.withTodos"));
  /** @type {() => Feed} */
  const read = () => ({
    types: todos.input.checked ? ["event", "todo"] : ["event"],
    tag: tag.input.value.trim() || null,
  });
  const created = await formDialog({
    title: t("staff.access.newFeedTitle"),
    content: [...(currentToken ? [name.node] : []), tag.node, todos.node],
    submit: t("staff.create"),
    save: async () => ({ address: await feedAddress(name.input.value, read()) }),
  });
  if (created) await reveal(t("staff.access.subscribe"), t("staff.access.feedAddress"), created.address);
}
