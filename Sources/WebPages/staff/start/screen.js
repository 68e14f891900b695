// Leads a new owner through the settings that a booking page needs, at `#start?step=NAME`.
/** @import { Settings } from "../../types.js" */

import { button } from "../../shared/controls.js";
import { element, line } from "../../shared/dom.js";
import { request, root } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { go, linkTo, parameter } from "../address.js";
import { newEventFields } from "../events/form.js";
import { cardForm } from "../forms/form.js";
import { screenHeader } from "../lists/parts.js";
import { addressFields, deskFields, saving } from "../settings/groups.js";
import { mailFields } from "../settings/mail.js";
import { finish } from "./finish.js";

/** @typedef {{ nodes: Node[], save: () => Promise<unknown> }} Step */

/** @type {{ name: string, title: string, draw: (settings: Settings) => Step }[]} */
const STEPS = [
  {
    name: "desk",
    title: t("staff.start.desk"),
    draw: (settings) => {
      const deskName = settings.deskName === "Frontdesk" ? "" : settings.deskName;
      const timeZone = settings.timeZone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone;
      return saving(settings, deskFields({ ...settings, deskName, timeZone }));
    },
  },
  {
    name: "address",
    title: t("staff.start.address"),
    draw: (settings) => {
      const publicUrl = settings.publicUrl ?? root.href.replace(/\/$/, "");
      const publicBooking = settings.publicBooking || !settings.fixed.includes("publicBooking");
      return saving(settings, addressFields({ ...settings, publicUrl, publicBooking }));
    },
  },
  { name: "mail", title: t("staff.mail.title"), draw: mailFields },
  {
    name: "class",
    title: t("staff.start.class"),
    draw: () => {
      const { node, save } = newEventFields({ isPublic: true });
      return { nodes: [node], save };
    },
  },
];

export async function startScreen() {
  /** @type {{ body: Settings }} */
  const { body: settings } = await request("GET", "settings");
  const index = STEPS.findIndex(({ name }) => name === (parameter("step") || STEPS[0].name));
  if (index < 0) return finish(settings);
  const next = () => go(linkTo("start", { step: STEPS[index + 1]?.name ?? "done" }));
  const { nodes, save } = STEPS[index].draw(settings);
  const progress = element("progress", {
    max: STEPS.length,
    value: index,
    ariaLabel: t("staff.start.progress"),
  });
  return [
    screenHeader(
      STEPS[index].title,
      line("detail", t("staff.start.step", { step: index + 1, steps: STEPS.length })),
    ),
    progress,
    cardForm(nodes, t("staff.continue"), () => save().then(next), button(t("staff.start.skip"), next)),
  ];
}
