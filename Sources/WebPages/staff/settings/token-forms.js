// These dialogs issue a token: as a person's sign-in link, for a program, or in the address of a calendar feed.
/** @import { Feed, Token } from "../../types.js" */
import { field } from "../../shared/controls.js";
import { line } from "../../shared/dom.js";
import { createOnce, root, withQuery } from "../../shared/request.js";
import { currentToken } from "../desk/desk.js";
import { copyField } from "../forms/copy-field.js";
import { choice, pair, toggle } from "../forms/fields.js";
import { formDialog } from "../forms/form.js";
import { momentField } from "../forms/moment-field.js";

const AREAS = { events: "Events", participants: "Guests", todos: "To-dos", messages: "Messages" };

export const ROLES = [
  {
    title: "Reception",
    detail: "Changes events, guests, to-dos and messages, but no settings.",
    scopes: Object.keys(AREAS).map((area) => `${area}:write`),
  },
  {
    title: "Door only",
    detail: "Sees events and their door lists, and checks people in. Sees no e-mail address.",
    scopes: ["checkin:write"],
  },
  {
    title: "Owner",
    detail: "May do everything that you may, and can withdraw your access.",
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
    ? [line("detail", "Copy it now: it is shown only once."), copyField(label, secret)]
    : [
        line(
          "note pending",
          "It was issued, but the reply with its secret was lost. Withdraw it, and issue another.",
        ),
      ];
  return formDialog({ title, content, submit: "Done", dismiss: null, save: () => true });
}

export async function newPerson() {
  const name = field("Name", { name: "name", autocomplete: "off" });
  const role = choice(
    "Role",
    "role",
    ROLES.map(({ title }) => [title, title]),
  );
  const detail = line("detail", ROLES[0].detail);
  role.input.onchange = () => detail.replaceChildren(ROLES[role.input.selectedIndex].detail);
  const expiresAt = momentField("Expires (optional)", "expiresAt");
  const token = await formDialog({
    title: "Give a person access",
    content: [name.node, role.node, detail, expiresAt.node],
    submit: "Create their link",
    save: () =>
      issue({
        name: name.input.value,
        scopes: ROLES[role.input.selectedIndex].scopes,
        expiresAt: expiresAt.read(),
      }),
  });
  if (token) await reveal(`Hand this to ${token.name}`, "Sign-in link", token.signInUrl);
}

export async function newToken() {
  const name = field("Name", { name: "name", autocomplete: "off", placeholder: "Who or what will use it" });
  const areas = Object.entries(AREAS).map(([area, label]) =>
    choice(label, area, [
      ["", "No access"],
      [`${area}:read`, "Read"],
      [`${area}:write`, "Read and change"],
    ]),
  );
  const metrics = toggle("Read metrics");
  const expiresAt = momentField("Expires (optional)", "expiresAt");
  const scopes = () =>
    [...areas.map(({ input }) => input.value), metrics.input.checked && "metrics:read"].filter(Boolean);
  const token = await formDialog({
    title: "New token",
    content: [name.node, pair(...areas.map(({ node }) => node)), metrics.node, expiresAt.node],
    submit: "Issue",
    save: () => issue({ name: name.input.value, scopes: scopes(), expiresAt: expiresAt.read() }),
  });
  if (token) await reveal(token.name, "Secret", token.secret);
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
  const name = field("Name", { name: "name", autocomplete: "off", value: "Calendar" });
  const tag = field("Only with the tag (optional)", { name: "feed.tag", autocomplete: "off" });
  const todos = toggle("Include to-dos that have a date");
  /** @type {() => Feed} */
  const read = () => ({
    types: todos.input.checked ? ["event", "todo"] : ["event"],
    tag: tag.input.value.trim() || null,
  });
  const created = await formDialog({
    title: "New calendar feed",
    content: [...(currentToken ? [name.node] : []), tag.node, todos.node],
    submit: "Create",
    save: async () => ({ address: await feedAddress(name.input.value, read()) }),
  });
  if (created) await reveal("Subscribe to this in a calendar app", "Feed address", created.address);
}
