import { element, select } from "./dom.js";
import { complaintsOf } from "./problem.js";

/** @import { Complaint } from "./problem.js" */

/**
 * One showing of the dialog.
 * @template T
 * @typedef {{ save: () => T | Promise<T>, isSaving: boolean, result?: T }} Opening
 */

/** A form in a modal dialog, which shows each error beside its field. Controls bear the API's names. */
export class DialogForm {
  #dialog;
  #form;
  /** @type {Opening<unknown> | null} */
  #opening = null;

  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    this.#dialog = dialog;
    this.#form = select("form", HTMLFormElement, dialog);
    this.errors = select("[role=alert]", HTMLElement, this.#form);
    this.#form.noValidate = true;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#opening) this.#submit(this.#opening);
    };
    this.#form.querySelector("[name=dismiss]")?.addEventListener("click", () => dialog.close());
  }

  /** @param {string} name */
  input(name) {
    return select(`[name=${name}]`, HTMLInputElement, this.#form);
  }

  /** @param {string} name */
  textArea(name) {
    return select(`[name=${name}]`, HTMLTextAreaElement, this.#form);
  }

  /**
   * Shows the empty form. Submitting calls `save`, and closes the dialog if that returns something.
   * Resolves to that result, or to undefined if the dialog was dismissed.
   * @template T
   * @param {() => T | Promise<T>} save
   * @returns {Promise<T | undefined>}
   */
  open(save) {
    /** @type {Opening<T>} */
    const opening = { save, isSaving: false };
    this.#opening = opening;
    this.#form.reset();
    this.#form.ariaBusy = null;
    this.#clearErrors();
    this.#dialog.showModal();
    return new Promise((resolve) => {
      this.#dialog.onclose = () => resolve(opening.result);
    });
  }

  /** @param {Opening<unknown>} opening */
  async #submit(opening) {
    if (opening.isSaving) return;
    this.#clearErrors();
    // The API cannot judge what the browser does not hand over, such as a half-typed date.
    const unreadable = [...this.#form.querySelectorAll("input")].filter((input) => input.matches(":invalid"));
    if (unreadable.length > 0) {
      this.#showErrors(unreadable.map((input) => ({ field: input.name, message: input.validationMessage })));
      return;
    }
    opening.isSaving = true;
    this.#form.ariaBusy = "true";
    /** @type {Complaint[]} */
    let errors = [];
    try {
      opening.result = await opening.save();
    } catch (error) {
      errors = complaintsOf(error);
    }
    opening.isSaving = false;
    // A slow answer must not touch a dialog that has since been opened for something else.
    if (opening !== this.#opening) return;
    this.#form.ariaBusy = null;
    this.#showErrors(errors);
    if (opening.result) this.#dialog.close();
  }

  /** @param {Complaint[]} errors */
  #showErrors(errors) {
    for (const { field, message } of errors) {
      const control = field && this.#control(field);
      if (!control) {
        this.errors.append(`${message} `);
        continue;
      }
      const id = `${this.#dialog.id}-${field}-error`;
      const error = element("p", { id, className: "error field-error" }, this.#withLabels(message));
      control.closest("label")?.after(error);
      control.ariaInvalid = "true";
      control.setAttribute("aria-describedby", id);
    }
    const first = this.#form.querySelector("[aria-invalid]");
    if (first instanceof HTMLElement) first.focus();
  }

  /**
   * The control for a name that comes from the API, if the form has one.
   * @param {string} name
   */
  #control(name) {
    const control = this.#form.elements.namedItem(name);
    return control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement ? control : null;
  }

  /**
   * The API's messages begin with their field's name and may mention another, like `startDate`.
   * @param {string} message
   */
  #withLabels(message) {
    return message.replace(/^\w+|\b[a-z]+[A-Z]\w*/g, (word) => {
      const label = this.#control(word)?.labels?.[0];
      return label?.firstChild?.textContent?.replace(" (optional)", "") ?? word;
    });
  }

  #clearErrors() {
    this.errors.textContent = "";
    for (const error of this.#form.querySelectorAll(".field-error")) error.remove();
    for (const control of this.#form.querySelectorAll("[aria-invalid]")) {
      control.ariaInvalid = null;
      control.removeAttribute("aria-describedby");
    }
  }
}
