import { byId, select } from "./dom.js";
import { DialogForm } from "./form.js";

// Several desks can share an origin, each under its own path.
const storageKey = `frontdesk-token ${location.pathname}`;
const dialog = select("#token-dialog", HTMLDialogElement);
const form = new DialogForm(dialog);
const forgetButton = byId("forget-token");

let token = withStorage((storage) => storage.getItem(storageKey));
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

async function ask() {
  const refusal = token ? "That token was refused." : "";
  /** @type {string | undefined} */
  let answer;
  // Escape closes any dialog, and nothing works without the token.
  while (!answer) {
    const closed = form.open(() => form.input("token").value.trim());
    form.errors.textContent = refusal;
    answer = await closed;
  }
  token = answer;
  withStorage((storage) => storage.setItem(storageKey, answer));
  forgetButton.hidden = false;
  question = null;
}

/**
 * Calls `send` with the token's header until the answer is not 401. Refused calls share one question.
 * @param {(headers: Record<string, string>) => Promise<Response>} send
 */
export async function authorized(send) {
  for (;;) {
    const tried = token;
    const response = await send(tried ? { Authorization: `Bearer ${tried}` } : {});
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
