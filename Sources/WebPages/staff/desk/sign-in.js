// Asks for the token when the server wants one, and keeps it in this browser.
import { field } from "../../shared/controls.js";
import { byId, line } from "../../shared/dom.js";
import { root } from "../../shared/request.js";
import { alertLine } from "../../shared/states.js";
import { formDialog } from "../forms/form.js";

// Several desks can share an origin, each under its own path.
const storageKey = `frontdesk-token ${root.pathname}`;
const forgetButton = byId("forget-token");

let token = withStorage((storage) => storage.getItem(storageKey));
let wasAccepted = false;
let isReloading = false;
/** @type {Promise<void> | null} */
let question = null;

/**
 * A browser that blocks site data throws on any use; the token then lasts until a reload.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function prompt() {
  const { node, input } = field("Token", {
    name: "token",
    type: "password",
    autocomplete: "current-password",
    required: true,
    pattern: "[ -~]+",
  });
  const refusal = alertLine();
  refusal.textContent = token ? "That token was refused." : "";
  return formDialog({
    title: "This desk needs a token",
    content: [
      line("detail", "Enter the one that you were given. This browser will remember it."),
      node,
      refusal,
    ],
    submit: "Continue",
    dismiss: null,
    save: () => input.value.trim(),
  });
}

async function ask() {
  /** @type {string | undefined} */
  let answer;
  // Escape closes any dialog, and nothing works without the token.
  while (!answer) answer = await prompt();
  token = answer;
  withStorage((storage) => storage.setItem(storageKey, answer));
  // The new token may have other scopes than the one that the page was drawn for.
  isReloading = wasAccepted;
  if (isReloading) location.reload();
  forgetButton.hidden = false;
  question = null;
}

/**
 * Calls `send` with the token's header until the answer is not 401. Refused calls share one question.
 * @param {(headers: Record<string, string>) => Promise<Response>} send
 */
export async function authorized(send, method = "GET") {
  for (;;) {
    // The new token may lack the scope for this read, so it waits for the reload.
    if (isReloading && method === "GET") await new Promise(() => {});
    const tried = token;
    const response = await send(tried ? { Authorization: `Bearer ${tried}` } : {});
    wasAccepted ||= response.ok;
    if (response.status !== 401) return response;
    if (token === tried) question ??= ask();
    await question;
  }
}

forgetButton.hidden = !token;
forgetButton.onclick = () => {
  withStorage((storage) => storage.removeItem(storageKey));
  location.reload();
};
