// This form sends a message. Once the message exists, its `view` decides the text, the error line and whether it can be sent.
/** @import { Channel, Message } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { announce, element } from "../../shared/dom.js";
import { isNotFound } from "../../shared/problem.js";
import { abandonCreations, createOnce, request } from "../../shared/request.js";
import { alertLine } from "../../shared/states.js";
import { t } from "../../shared/words.js";
import { now } from "../desk/desk.js";
import { coalesced, follow } from "../desk/live.js";
import { choice, pair, textArea } from "../forms/fields.js";
import { onSubmit } from "../forms/form.js";
import { momentField } from "../forms/moment-field.js";
import { sendAgain } from "./row.js";

export function composer() {
  const channel = choice(t("staff.messages.channel"), "channel", []);
  const to = field(t("staff.messages.recipient"), {
    name: "to",
    inputMode: "email",
    autocomplete: "off",
    placeholder: t("staff.messages.forEmail"),
  });
  const title = field(t("staff.messages.optionalTitle"), { name: "title", autocomplete: "off" });
  const sendAt = momentField(t("staff.messages.sendAt"), "sendAt");
  const { node: boxField, input: box } = textArea(t("staff.messages.message"), { name: "text" });
  const alert = alertLine();
  const button = element("button", { className: "primary" });
  const form = element(
    "form",
    { className: "card stack composer", ariaLabel: t("staff.messages.new") },
    boxField,
    pair(channel.node, to.node),
    pair(title.node, sendAt.node),
    alert,
    button,
  );

  /**
   * The form shows this message until it is sent, scheduled or deleted.
   * @type {Message | null}
   */
  let current = null;
  let isRequesting = false;
  let lastTry = "";

  /** @param {Channel[]} channels */
  function offer(channels) {
    const chosen = channel.input.value || "default";
    channel.input.replaceChildren(
      ...channels.map(({ name }) => new Option(name, name, false, name === chosen)),
    );
  }

  function drawButton() {
    box.readOnly = isRequesting || current?.state === "sending";
    const storedView = current?.view.message === box.value ? current.view : null;
    button.textContent = box.readOnly ? t("staff.messages.inProgress") : t("staff.messages.send");
    button.disabled = box.readOnly || (storedView ? storedView.isSendingDisabled : !box.value.trim());
  }

  /** @param {Message | null} message */
  function show(message) {
    const isScheduled = message?.state === "sending" && message.sendAt !== null && message.sendAt > now();
    current = message;
    if (message) box.value = message.view.message;
    alert.textContent = message?.view.errorText ?? "";
    if (isScheduled || message?.state === "sent") {
      current = null;
      for (const input of [box, to.input, title.input, sendAt.input]) input.value = "";
      announce(isScheduled ? t("staff.messages.wasScheduled") : t("staff.messages.wasSent"));
    }
    drawButton();
  }

  /** @returns {Promise<Message>} */
  async function start() {
    const fields = {
      text: box.value,
      channel: channel.input.value,
      to: to.input.value.trim() || null,
      title: title.input.value.trim() || null,
      sendAt: sendAt.read(),
    };
    // Nobody watches a message that goes later, so that one is retried.
    const retry = fields.sendAt !== null;
    if (current) {
      await request("PATCH", `messages/${current.id}`, fields);
      return sendAgain(current.id, retry);
    }
    if (JSON.stringify(fields) !== lastTry) abandonCreations();
    lastTry = JSON.stringify(fields);
    return createOnce("messages", { ...fields, retry });
  }

  const refresh = coalesced(async () => {
    const asked = current;
    if (!asked || isRequesting) return;
    try {
      /** @type {{ body: Message }} */
      const { body } = await request("GET", `messages/${asked.id}`);
      // An unchanged view is not drawn again, because that would undo an edit in progress.
      const isChanged = JSON.stringify(body.view) !== JSON.stringify(asked.view);
      if (isChanged && current === asked && !isRequesting) show(body);
    } catch (error) {
      if (isNotFound(error) && current === asked) show(null);
    }
  });

  onSubmit(form, button, alert, async () => {
    isRequesting = true;
    box.focus(); // The button is about to be disabled, which would drop the focus.
    drawButton();
    try {
      show(await start());
    } catch (error) {
      if (isNotFound(error)) current = null;
      throw error;
    } finally {
      isRequesting = false;
      drawButton();
      refresh();
    }
  });
  follow(form, ["message"], refresh);
  box.addEventListener("input", drawButton);
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) button.click();
  });
  drawButton();
  return { node: form, offer, refresh };
}
