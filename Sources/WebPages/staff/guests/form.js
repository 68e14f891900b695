/** @import { Guest } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { announce, line } from "../../shared/dom.js";
import { createOnce, request } from "../../shared/request.js";
import { pageData, t } from "../../shared/words.js";
import { choice, pair, textArea } from "../forms/fields.js";
import { formDialog } from "../forms/form.js";
import { edits, valuesOf } from "../forms/plan-fields.js";

/**
 * @param {string} id The id "new" opens an empty form.
 * @param {AbortSignal} signal
 */
export async function openGuest(id, signal) {
  /** @type {{ body: Guest | null }} */
  const { body: guest } = id === "new" ? { body: null } : await request("GET", `guests/${id}`);
  const name = field(t("staff.field.name"), { name: "name", autocomplete: "off", value: guest?.name ?? "" });
  const email = field(t("staff.field.email"), {
    name: "email",
    inputMode: "email",
    autocomplete: "off",
    value: guest?.email ?? "",
  });
  const phone = field(t("staff.field.optionalPhone"), {
    name: "phone",
    type: "tel",
    autocomplete: "off",
    value: guest?.phone ?? "",
  });
  const language = choice(
    t("staff.field.language"),
    "language",
    [["", t("staff.guests.deskLanguage")], ...Object.entries(pageData.languages)],
    guest?.language ?? "",
  );
  const note = textArea(t("staff.field.optionalNote"), { name: "note", value: guest?.note ?? "" });
  const read = () => valuesOf([name, email, phone, language, note]);
  const original = read();
  const hint = line("detail", guest ? t("staff.guests.newAddress") : "");
  const saved = await formDialog({
    title: guest ? t("staff.guests.edit") : t("staff.guests.new"),
    content: [name.node, email.node, hint, pair(phone.node, language.node), note.node],
    submit: guest ? t("staff.save") : t("staff.create"),
    save: () =>
      guest ? request("PATCH", `guests/${id}`, edits(original, read())) : createOnce("guests", read()),
    signal,
  });
  if (saved) announce(t("staff.saved"));
}
