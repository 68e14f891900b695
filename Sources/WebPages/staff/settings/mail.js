// The mail account's fields, with the test message that shows whether they are right.
/** @import { Settings } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { element, line } from "../../shared/dom.js";
import { request } from "../../shared/request.js";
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
  const host = text("Mail server", "host", { placeholder: "smtp.example.com" });
  const from = text("Send as", "from", { placeholder: "Studio <desk@example.com>" });
  const user = text("User", "user");
  // A browser must not fill in the desk's own sign-in here, which would then go to the mail server.
  const password = field("Password", {
    name: "mail.password",
    type: "password",
    autocomplete: "new-password",
  });
  /** @type {[string, string][]} */
  const ways = [
    ["starttls", "STARTTLS"],
    ["tls", "TLS from the start"],
    ["none", "None, on a network that I trust"],
  ];
  const security = choice("Encryption", "mail.security", ways, settings.mail?.security);
  const port = text("Port", "port", { type: "number", placeholder: PORTS[security.input.value] });
  const replyTo = text("Replies go to (optional)", "replyTo");
  const perMinute = text("E-mails a minute (optional)", "perMinute", { type: "number" });
  const open = unfixed(settings, [host, from, user, password, security, port, replyTo, perMinute]);
  const staff = field("Tell this address of each booking (optional)", {
    name: "staffEmail",
    value: settings.staffEmail ?? "",
  });
  const test = field("Send a test message to (optional)", { name: "to", autocomplete: "email" });
  const outcome = element("p", { className: "note good", role: "status" });
  const hint = line("detail");

  security.input.onchange = () => {
    port.input.placeholder = PORTS[security.input.value];
    if (Object.values(PORTS).includes(port.input.value)) port.input.value = "";
  };
  const drawPassword = () => {
    password.input.value = "";
    password.input.placeholder = settings.mail?.hasPassword ? "Saved" : "";
    hint.textContent = settings.mail?.hasPassword
      ? "If you change the server, the port, the encryption or the user, enter the password again."
      : "Your mail provider lists these under SMTP. Many want an app password here, not your usual one.";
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
    outcome.textContent = "The mail server has taken the test message.";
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
