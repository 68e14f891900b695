// These forms and their dialogs show each of the server's errors beside its field.
/** @import { FieldError } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { element } from "../../shared/dom.js";
import { faultsOf, messageOf, wordingOf } from "../../shared/problem.js";
import { abandonCreations } from "../../shared/request.js";
import { alertLine, attempt } from "../../shared/states.js";
import { optional, t } from "../../shared/words.js";

/**
 * Finds the visible field for a name that comes from the API, such as `title`, `feed.tag` or `tags[2]`.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
function fieldOf(form, name) {
  const control = form.elements.namedItem(name) ?? form.elements.namedItem(name.replace(/\[.*/, ""));
  const node = control instanceof HTMLElement && control.checkVisibility() && control.closest(".field");
  return node ? { control, label: node.querySelector("label"), error: node.querySelector(".error") } : null;
}

/**
 * Shows each fault at its field, and the others in `alert`.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} alert
 * @param {FieldError[]} faults
 */
function complain(form, alert, faults) {
  for (const node of form.querySelectorAll(".field .error")) node.textContent = "";
  for (const node of form.querySelectorAll("[aria-invalid]")) node.ariaInvalid = null;
  for (const fault of faults) {
    const place = fieldOf(form, fault.field);
    const label = place?.label?.textContent?.replace(optional(""), "") ?? fault.field;
    (place?.error ?? alert).append(`${wordingOf(fault, label)} `);
    if (place) place.control.ariaInvalid = "true";
  }
  const first = form.querySelector("[aria-invalid]");
  if (first instanceof HTMLElement) first.focus();
  else if (faults.length > 0) alert.scrollIntoView({ block: "nearest" });
}

/**
 * Makes submitting `form` run `save`, once at a time, and shows what that throws.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} submit
 * @param {HTMLElement} alert
 * @param {() => unknown} save
 */
export function onSubmit(form, submit, alert, save) {
  form.noValidate = true;
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(submit, alert, async () => {
      // The API cannot judge what the browser does not hand over, such as a half-typed date.
      const unreadable = [...form.querySelectorAll("input")]
        .filter((input) => input.checkVisibility() && input.matches(":invalid"))
        .map((input) => ({
          field: input.name,
          code: "invalid",
          message: input.validationMessage,
          params: {},
        }));
      complain(form, alert, unreadable);
      try {
        if (unreadable.length === 0) await save();
      } catch (error) {
        complain(form, alert, faultsOf(error));
        if (faultsOf(error).length > 0) return;
        alert.textContent = messageOf(error);
        alert.scrollIntoView({ block: "nearest" });
      }
    });
  };
}

/**
 * Makes a form that stands on the screen, in a card.
 * @param {Node[]} content
 * @param {string} title It is the title of the submit button.
 * @param {() => unknown} save
 * @param {...Node} others They stand before that button.
 */
export function cardForm(content, title, save, ...others) {
  const alert = alertLine();
  const submit = element("button", { className: "primary" }, title);
  const buttons = element("div", { className: "buttons" }, ...others, submit);
  const form = element("form", { className: "card stack" }, ...content, alert, buttons);
  onSubmit(form, submit, alert, save);
  return form;
}

/**
 * Shows a modal dialog, which `signal` closes too.
 * @param {string} title
 * @param {Node[]} content
 * @param {AbortSignal} [signal]
 */
export function openDialog(title, content, signal) {
  const heading = element("h2", { dir: "auto" }, title);
  const dialog = element("dialog", { className: "panel", ariaLabel: title }, heading, ...content);
  const close = () => dialog.close();
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    dialog.onclose = () => resolve(dialog.remove());
    signal?.addEventListener("abort", close);
    document.body.appendChild(dialog).showModal();
  });
  return { close, closed };
}

/**
 * @template T
 * @typedef {object} FormOptions
 * @property {string} title
 * @property {Node[]} content
 * @property {string} submit It is the title of the submit button.
 * @property {() => T | Promise<T>} save The dialog stays open if this throws or gives nothing.
 * @property {string | null} [dismiss] It is the title of the closing button. Null leaves that out.
 * @property {(close: () => void) => Node[]} [actions] It adds buttons like Delete.
 * @property {AbortSignal} [signal]
 */

/**
 * Shows a form in a modal dialog. Resolves to what `save` gave, or to undefined if it was dismissed.
 * @template T
 * @param {FormOptions<T>} options
 */
export async function formDialog({
  title,
  content,
  submit,
  save,
  dismiss = t("staff.cancel"),
  actions,
  signal,
}) {
  /** @type {T | undefined} */
  let result;
  const alert = alertLine();
  const primary = element("button", { className: "primary" }, submit);
  const buttons = element("div", { className: "buttons" }, primary);
  const form = element("form", { className: "stack" }, ...content, alert, buttons);
  const { close, closed } = openDialog(title, [form], signal);
  if (dismiss) buttons.prepend(button(dismiss, close));
  if (actions) buttons.prepend(element("div", { className: "actions" }, ...actions(close)));
  onSubmit(form, primary, alert, async () => {
    result = await save();
    if (result) close();
  });
  await closed;
  if (!document.querySelector("dialog")) abandonCreations();
  return result;
}
