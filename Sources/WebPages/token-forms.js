// Issuing a token, or the address of a calendar feed, which holds one.
/** @import { Token } from "./types.js" */
import { field } from "./controls.js";
import { copyField } from "./copy-field.js";
import { currentToken } from "./desk.js";
import { line } from "./dom.js";
import { choice, pair, toggle } from "./fields.js";
import { formDialog } from "./form.js";
import { momentField } from "./moment-field.js";
import { createOnce, root, withQuery } from "./request.js";

const AREAS = { events: "Events", participants: "Guests", todos: "To-dos", messages: "Messages" };

/** @type {(fields: object) => Promise<Token>} */
const issue = (fields) => createOnce("tokens", fields);

/**
 * @param {string} title
 * @param {string} label
 * @param {string | null | undefined} secret Missing if the reply that had it was lost.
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

export async function newToken() {
  const name = field("Name", { name: "name", autocomplete: "off", placeholder: "Who or what will use it" });
  const areas = Object.entries(AREAS).map(([area, label]) =>
    choice(label, area, [
      ["", "No access"],
      [`${area}:read`, "Read"],
      [`${area}:write`, "Read and change"],
    ]),
  );
  const [metrics, expiresAt] = [toggle("Read metrics"), momentField("Expires (optional)", "expiresAt")];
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

export async function newFeed() {
  const name = field("Name", { name: "name", autocomplete: "off", value: "Calendar" });
  const tag = field("Only with the tag (optional)", { name: "tag", autocomplete: "off" });
  const todos = toggle("Include to-dos that have a date");
  // A desk that needs no token has none to issue.
  const token = await formDialog({
    title: "New calendar feed",
    content: [...(currentToken ? [name.node] : []), tag.node, todos.node],
    submit: "Create",
    save: async () =>
      currentToken ? issue({ name: name.input.value, scopes: ["calendar:read"] }) : { secret: "" },
  });
  if (!token) return;
  const query = {
    types: todos.input.checked ? "event,todo" : "",
    tag: tag.input.value.trim(),
    token: token.secret ?? "",
  };
  const address = new URL(withQuery("calendar.ics", query), root).href;
  await reveal("Subscribe to this in a calendar app", "Feed address", token.secret === null ? null : address);
}
