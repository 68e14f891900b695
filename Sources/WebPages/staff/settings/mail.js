// The mail account's fields, with the test message that shows whether they are right.
/** @import { Settings } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { element, line } from "../../shared/dom.js";
import { request } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { choice, pair } from "../forms/fields.js";
import { edits, valuesOf } from "../forms/plan-fields.js";
import { saveSettings, unfixed } from "./groups.js";

/** @type {Record<string, string>} */
const PORTS = { starttls: "587", tls: "465", none: "25" };

/** @param {Settings} settings */
export function mailFields(settings) {
  /** @type {(label: string, member: "host" | "port" | "user" | "from" | "replyTo" | "perMinute", properties?: object) => ReturnType<typeof field>} */
  const text = (label, member, properties) =>
    field(label, {
      name: `mail.${member}`,
      value: String(settings.mail?.[member] ?? ""),
      autocomplete: "off",
      ...properties,
    });
  const host = text(t("staff.mail.host"), "host", { placeholder: "smtp.example.com" });
  const from = text(t("staff.mail.from"), "from", { placeholder: t("staff.mail.exampleFrom") });
  const user = text(t("staff.mail.user"), "user");
  // A browser must not fill in the desk's own sign-in here, which would then go to the mail server.
  const password = field(t("staff.mail.password"), {
    name: "mail.password",
    type: "password",
    autocomplete: "new-password",
  });
  /** @type {[string, string][]} */
  const ways = [
    ["starttls", t("staff.mail.starttls")],
    ["tls", t("staff.mail.tls")],
    ["none", t("staff.mail.none")],
  ];
  const security = choice(t("staff.mail.security"), "mail.security", ways, settings.mail?.security);
  const port = text(t("staff.mail.port"), "port", {
    type: "number",
    placeholder: PORTS[security.input.value],
  });
  const replyTo = text(t("staff.mail.replyTo"), "replyTo");
  const perMinute = text(t("staff.mail.perMinute"), "perMinute", { type: "number" });
  const open = unfixed(settings, [host, from, user, password, security, port, replyTo, perMinute]);
  const staff = field(t("staff.mail.staff"), {
    name: "staffEmail",
    value: settings.staffEmail ?? "",
  });
  const test = field(t("staff.mail.test"), { name: "to", autocomplete: "email" });
  const outcome = element("p", { className: "note good", role: "status" });
  const hint = line("detail");

  security.input.onchange = () => {
    port.input.placeholder = PORTS[security.input.value];
    if (Object.values(PORTS).includes(port.input.value)) port.input.value = "";
  };
  const drawPassword = () => {
    password.input.value = "";
    password.input.placeholder = settings.mail?.hasPassword ? t("staff.mail.passwordSaved") : "";
    hint.textContent = settings.mail?.hasPassword ? t("staff.mail.passwordAgain") : t("staff.mail.advice");
  };
  drawPassword();

  /** An account with nothing typed is none, and a password that is left empty stays as it is. */
  function readAccount() {
    if (settings.fixed.includes("mail")) return undefined;
    if (!host.input.value && !user.input.value && !password.input.value) return null;
    const typed = Object.entries(valuesOf(open)).map(([name, value]) => [name.replace("mail.", ""), value]);
    return { ...Object.fromEntries(typed), password: password.input.value || undefined };
  }

  async function save() {
    outcome.textContent = "";
    await saveSettings(settings, { mail: readAccount(), ...edits({ ...settings }, valuesOf([staff])) });
    drawPassword();
    if (!test.input.value.trim()) return;
    await request("POST", "settings/mail/test", valuesOf([test]));
    outcome.textContent = t("staff.mail.tested");
  }

  const nodes = [
    pair(host.node, from.node),
    pair(user.node, password.node),
    hint,
    pair(security.node, port.node),
    pair(replyTo.node, perMinute.node),
    staff.node,
    test.node,
    outcome,
  ];
  return { nodes, save };
}
