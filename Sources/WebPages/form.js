import { element } from "./dom.js";

/** A form in a modal dialog, which shows each error beside its field. Controls bear the API's names. */
export class DialogForm {
  #dialog;
  #form;
  #opening = null;

  constructor(dialog) {
    this.#dialog = dialog;
    this.#form = dialog.querySelector("form");
    this.fields = this.#form.elements;
    this.errors = this.#form.querySelector("[role=alert]");
    this.#form.noValidate = true;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit(this.#opening);
    };
    this.fields.dismiss?.addEventListener("click", () => dialog.close());
  }

  /**
   * Shows the empty form. Submitting calls `save`, and closes the dialog if that returns something.
   * Resolves to that result, or to undefined if the dialog was dismissed.
   */
  open(save) {
    const opening = { save, isSaving: false, result: undefined };
    this.#opening = opening;
    this.#form.reset();
    this.#form.ariaBusy = null;
    this.#clearErrors();
    this.#dialog.showModal();
    return new Promise((resolve) => {
      this.#dialog.onclose = () => resolve(opening.result);
    });
  }

  async #submit(opening) {
    if (opening.isSaving) return;
    this.#clearErrors();
    // The API cannot judge what the browser does not hand over, such as a half-typed date.
    const unreadable = [...this.#form.querySelectorAll("input:invalid")];
    if (unreadable.length > 0) {
      this.#showErrors(unreadable.map((input) => ({ field: input.name, message: input.validationMessage })));
      return;
    }
    opening.isSaving = true;
    this.#form.ariaBusy = "true";
    let errors = [];
    try {
      opening.result = await opening.save();
    } catch (problem) {
      errors = problem.errors?.length ? problem.errors : [problem];
    }
    opening.isSaving = false;
    // A slow answer must not touch a dialog that has since been opened for something else.
    if (opening !== this.#opening) return;
    this.#form.ariaBusy = null;
    this.#showErrors(errors);
    if (opening.result) this.#dialog.close();
  }

  #showErrors(errors) {
    for (const { field, message } of errors) {
      const control = field && this.fields.namedItem(field);
      if (!control) {
        this.errors.append(`${message} `);
        continue;
      }
      const id = `${this.#dialog.id}-${field}-error`;
      const error = element("p", { id, className: "error field-error" }, this.#withLabels(message));
      control.closest("label").after(error);
      control.ariaInvalid = "true";
      control.setAttribute("aria-describedby", id);
    }
    this.#form.querySelector("[aria-invalid]")?.focus();
  }

  /** The API's messages begin with their field's name and may mention another, like `startDate`. */
  #withLabels(message) {
    return message.replace(/^\w+|\b[a-z]+[A-Z]\w*/g, (word) => {
      const label = this.fields.namedItem(word)?.labels?.[0];
      return label?.firstChild.textContent.replace(" (optional)", "") ?? word;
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
