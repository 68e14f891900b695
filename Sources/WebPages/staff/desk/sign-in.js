// Asks for the token when the server wants one, and keeps it in this browser.

import { confirmed } from "../../shared/confirm.js";
import { field } from "../../shared/controls.js";
import { byId, line } from "../../shared/dom.js";
import { root } from "../../shared/request.js";
import { alertLine, loaded } from "../../shared/states.js";
import { t } from "../../shared/words.js";
import { recall, remember } from "./storage.js";

const forgetButton = byId("forget-token");

let token = recall("token");
let wasAccepted = false;
let isReloading = false;
/** @type {Promise<void> | null} */
let question = null;

/** @param {string} secret */
export function keepToken(secret) {
  token = secret;
  remember("token", secret);
  forgetButton.hidden = false;
}

/** @param {string | null} base It is the desk's public address, if it has one. */
export function signInLink(base) {
  return token && new URL(`#token=${token}`, base ? `${base}/` : root).href;
}

/** @param {string} text */
const secretInLink = (text) => text.match(/#token=(\w+)$/)?.[1];

/** Signs in with a link that was handed over, and takes its secret out of the address. */
export async function takeTokenFromAddress() {
  const secret = secretInLink(location.hash);
  if (!secret) return;
  history.replaceState(null, "", "#");
  // An owner who tries out a colleague's link must not lose their own sign-in by it.
  const texts = {
    question: t("staff.signIn.question"),
    detail: t("staff.signIn.detail"),
    yes: t("staff.signIn.use"),
    no: t("staff.signIn.stay"),
  };
  if (!token || token === secret || (await confirmed(texts))) keepToken(secret);
}

async function prompt() {
  const { formDialog } = await loaded(import("../forms/form.js"));
  const { node, input } = field(t("staff.signIn.token"), {
    name: "token",
    type: "password",
    autocomplete: "current-password",
    required: true,
    pattern: "[ -~]+",
  });
  const refusal = alertLine();
  refusal.textContent = token ? t("staff.signIn.refused") : "";
  return formDialog({
    title: t("staff.signIn.title"),
    content: [line("detail", t("staff.signIn.advice")), node, refusal],
    submit: t("staff.continue"),
    dismiss: null,
    save: () => secretInLink(input.value.trim()) ?? input.value.trim(),
  });
}

async function ask() {
  /** @type {string | undefined} */
  let answer;
  // Escape closes any dialog, and nothing works without the token.
  while (!answer) answer = await prompt();
  keepToken(answer);
  // The new token may have other scopes than the one that the page was drawn for.
  isReloading = wasAccepted;
  if (isReloading) location.reload();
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

forgetButton.textContent = t("staff.signIn.forget");
forgetButton.hidden = !token;
forgetButton.onclick = () => {
  remember("token", null);
  location.reload();
};
