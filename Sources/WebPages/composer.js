// The text box, button and error line. Once a message exists, its `view` decides what they show.
import { patch, post } from "./api.js";
import { announce, byId } from "./dom.js";
import { messages, sendAgain, WATCHED } from "./messages.js";

const form = byId("composer");
const box = byId("message");
const errors = byId("send-error");
const button = form.querySelector("button");

/** The message being shown, until it is sent or deleted. */
let current = null;
let isRequesting = false;

function drawButton() {
  box.readOnly = isRequesting || current?.state === "sending";
  const isAsStored = current?.view.message === box.value;
  button.textContent = isRequesting ? "Sending..." : (current?.view.buttonTitle ?? "Send");
  button.disabled = box.readOnly || (isAsStored ? current.view.isSendingDisabled : !box.value.trim());
}

function show(message) {
  current = message?.state === "sent" ? null : message;
  if (message) box.value = message.view.message;
  errors.textContent = message?.view.errorText ?? "";
  if (message?.state === "sent") announce("Message sent.");
  drawButton();
}

async function start(text) {
  if (!current) return messages.adopt(post("messages", { text, ...WATCHED }));
  if (text !== current.text) current = await patch(`messages/${current.id}`, { text });
  return sendAgain(current.id);
}

async function send() {
  isRequesting = true;
  errors.textContent = "";
  box.focus(); // The button is about to be disabled, which would drop the focus.
  drawButton();
  try {
    show(await start(box.value));
  } catch (problem) {
    if (problem.status === 404) current = null;
    errors.textContent = problem.errors?.[0]?.message ?? problem.message;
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
box.oninput = drawButton;
box.onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) button.click();
};
form.onsubmit = (event) => {
  event.preventDefault();
  send();
};
drawButton();
