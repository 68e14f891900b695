/** @import { Guest } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { announce, line } from "../../shared/dom.js";
import { createOnce, request } from "../../shared/request.js";
import { choice, pair, textArea } from "../forms/fields.js";
import { formDialog } from "../forms/form.js";
import { edits, valuesOf } from "../forms/plan-fields.js";

/** @returns {[code: string, name: string][]} */
export function languageOptions() {
  const names = new Intl.DisplayNames("en", { type: "language" });
  return ["en", "de", "es", "fr", "it", "nl", "pt", "zh"].map((code) => [code, names.of(code) ?? code]);
}

/**
 * @param {string} id The id "new" opens an empty form.
 * @param {AbortSignal} signal
 */
export async function openGuest(id, signal) {
  /** @type {{ body: Guest | null }} */
  const { body: guest } = id === "new" ? { body: null } : await request("GET", `guests/${id}`);
  const name = field("Name", { name: "name", autocomplete: "off", value: guest?.name ?? "" });
  const email = field("E-mail", {
    name: "email",
    inputMode: "email",
    autocomplete: "off",
    value: guest?.email ?? "",
  });
  const phone = field("Phone (optional)", {
    name: "phone",
    type: "tel",
    autocomplete: "off",
    value: guest?.phone ?? "",
  });
  const language = choice(
    "Language",
    "language",
    [["", "The desk's"], ...languageOptions()],
    guest?.language ?? "",
  );
  const note = textArea("Note (optional)", { name: "note", value: guest?.note ?? "" });
  const read = () => valuesOf([name, email, phone, language, note]);
  const original = read();
  const hint = line(
    "detail",
    guest ? "A new address goes onto all bookings too, and replaces their links." : "",
  );
  const saved = await formDialog({
    title: guest ? "Edit guest" : "New guest",
    content: [name.node, email.node, hint, pair(phone.node, language.node), note.node],
    submit: guest ? "Save" : "Create",
    save: () =>
      guest ? request("PATCH", `guests/${id}`, edits(original, read())) : createOnce("guests", read()),
    signal,
  });
  if (saved) announce("Saved.");
}
