// The text box, button and error line. Once a message exists, its `view` decides what they show.
import { patch, post } from "./api.js";
import { announce, byId, select } from "./dom.js";
import { messages, sendAgain, WATCHED } from "./messages.js";
import { complaintsOf, isNotFound } from "./problem.js";

/** @import { Message } from "./types.js" */

const form = select("#composer", HTMLFormElement);
const box = select("#message", HTMLTextAreaElement);
const errors = byId("send-error");
const button = select("button", HTMLButtonElement, form);

/**
 * The message being shown, until it is sent or deleted.
 * @type {Message | null}
 */
let current = null;
let isRequesting = false;

function drawButton() {
  box.readOnly = isRequesting || current?.state === "sending";
  const storedView = current?.view.message === box.value ? current.view : null;
  button.textContent = isRequesting ? "Sending..." : (current?.view.buttonTitle ?? "Send");
  button.disabled = box.readOnly || (storedView ? storedView.isSendingDisabled : !box.value.trim());
}

/** @param {Message | null} message */
function show(message) {
  current = message?.state === "sent" ? null : message;
  if (message) box.value = message.view.message;
  errors.textContent = message?.view.errorText ?? "";
  if (message?.state === "sent") announce("Message sent.");
  drawButton();
}

/** @param {string} text */
async function start(text) {
  if (!current) return messages.adopt(post("messages", { text, ...WATCHED }));
  const { id } = current;
  if (text !== current.text) current = await patch(`messages/${id}`, { text });
  return sendAgain(id);
}

async function send() {
  isRequesting = true;
  errors.textContent = "";
  box.focus(); // The button is about to be disabled, which would drop the focus.
  drawButton();
  try {
    show(await start(box.value));
  } catch (error) {
    if (isNotFound(error)) current = null;
    errors.textContent = complaintsOf(error)[0].message;
  }
  isRequesting = false;
  drawButton();
  follow();
}

function follow() {
  if (!current || isRequesting) return;
  const latest = messages.find(current.id);
  // An unchanged view is not drawn again, because that would undo an edit in progress.
  if (latest !== undefined && JSON.stringify(latest?.view) !== JSON.stringify(current.view)) show(latest);
}

/** After a gap in the stream the message may have ended, or be gone with its store. */
export function refreshComposer() {
  if (current) messages.refresh(current.id);
}

messages.addEventListener("draw", follow);
box.addEventListener("input", drawButton);
box.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) button.click();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  send();
});
drawButton();
