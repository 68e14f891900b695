// The Settings screen and the first start share these groups of fields.
/** @import { Settings } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { line } from "../../shared/dom.js";
import { request } from "../../shared/request.js";
import { readDesk } from "../desk/desk.js";
import { publish } from "../desk/live.js";
import { choice, pair, textArea, toggle } from "../forms/fields.js";
import { edits, listOf, valuesOf } from "../forms/plan-fields.js";
import { languageOptions } from "../guests/form.js";
import { rowsField } from "./rows-field.js";

/** @typedef {{ nodes: Node[], read: () => Record<string, unknown> }} Group `read` gives settings by their names. */
/** @typedef {{ node: HTMLElement, input: HTMLInputElement | HTMLSelectElement }} Control */

/**
 * Sends a patch, and brings `settings` and the page up to date.
 * @param {Settings} settings
 * @param {object} patch
 */
export async function saveSettings(settings, patch) {
  Object.assign(settings, (await request("PATCH", "settings", patch)).body);
  await readDesk();
  publish();
}

/**
 * Adds the function that saves what differs from `settings`.
 * @param {Settings} settings
 * @param {Group} group
 */
export function saving(settings, { nodes, read }) {
  return { nodes, save: () => saveSettings(settings, edits({ ...settings }, read())) };
}

/**
 * Disables the controls whose settings a flag gives, says so, and returns the others.
 * @param {Settings} settings
 * @param {Control[]} controls
 */
export function unfixed({ fixed }, controls) {
  for (const { node, input } of controls) {
    input.disabled = fixed.includes(input.name) || fixed.includes(input.name.split(".")[0]);
    if (input.disabled) node.append(line("detail", "Set on the server, by a flag or a variable."));
  }
  return controls.filter(({ input }) => !input.disabled);
}

/** @type {(settings: Settings) => Group} */
export function deskFields(settings) {
  const name = field("Name", { name: "deskName", value: settings.deskName, placeholder: "Studio Luna" });
  const zones = new Set(["UTC", ...Intl.supportedValuesOf("timeZone"), settings.timeZone ?? "UTC"]);
  /** @type {[string, string][]} */
  const options = [...zones].sort().map((zone) => [zone, zone.replaceAll("_", " ")]);
  const zone = choice("Time zone", "timeZone", [["", "None"], ...options], settings.timeZone ?? "");
  const open = unfixed(settings, [name, zone]);
  return { nodes: [pair(name.node, zone.node)], read: () => valuesOf(open) };
}

/** @type {(settings: Settings) => Group} */
export function addressFields(settings) {
  const address = field("Address of this desk", {
    name: "publicUrl",
    value: settings.publicUrl ?? "",
    inputMode: "url",
    placeholder: "https://desk.example.com",
  });
  const isOpen = toggle("Guests can book", { name: "publicBooking", checked: settings.publicBooking });
  const open = unfixed(settings, [address, isOpen]);
  const hint = line(
    "detail",
    "The links in your guests' e-mails start with this address, so it must lead here.",
  );
  return { nodes: [address.node, hint, isOpen.node], read: () => valuesOf(open) };
}

/** @type {(settings: Settings) => Group} */
export function lookFields(settings) {
  const intro = textArea("Introduction", { name: "intro", value: settings.intro ?? "" });
  const color = field("Colour", {
    name: "accentColor",
    type: "color",
    value: settings.accentColor ?? "#17695c",
  });
  const hasColor = toggle("Use a colour of my own", { checked: settings.accentColor !== null });
  color.node.hidden = !hasColor.input.checked;
  hasColor.input.onchange = () => {
    color.node.hidden = !hasColor.input.checked;
  };
  const links = rowsField("link", "links", settings.links, 5, (link) => [
    field("Title", { name: "title", value: link?.title ?? "", placeholder: "Imprint" }),
    field("Address", { name: "url", value: link?.url ?? "", inputMode: "url", placeholder: "https://" }),
  ]);
  const hint = line("detail", "Links stand on the booking page and at the end of each e-mail.");
  return {
    nodes: [intro.node, hasColor.node, color.node, hint, links.node],
    read: () => ({
      ...valuesOf([intro]),
      accentColor: hasColor.input.checked ? color.input.value : null,
      links: links.read(),
    }),
  };
}

/** @type {(settings: Settings) => Group} */
export function privacyFields(settings) {
  /** @type {(label: string, name: "keepGuests" | "keepMessages") => Control} */
  const lifetime = (label, name) =>
    field(label, { name, value: settings[name] ?? "", placeholder: "For ever" });
  const controls = [
    lifetime("Keep guests after an event for", "keepGuests"),
    lifetime("Keep sent messages for", "keepMessages"),
  ];
  const open = unfixed(settings, controls);
  const hint = line(
    "detail",
    "Such as 90 days, 6 months or 1 year. Anything older is deleted within minutes, for good.",
  );
  return { nodes: [pair(...controls.map(({ node }) => node)), hint], read: () => valuesOf(open) };
}

/** @type {(settings: Settings) => Group} */
export function laterFields(settings) {
  const language = choice("Guests' language", "language", languageOptions(), settings.language);
  const origins = field("Sites that may embed the booking page", {
    name: "embedOrigins",
    value: settings.embedOrigins.join(", "),
    placeholder: "Separate with commas",
  });
  return {
    nodes: [line("detail", "These are saved, and have no effect yet."), language.node, origins.node],
    read: () => ({ ...valuesOf([language]), embedOrigins: listOf(origins.input.value) }),
  };
}

/** @type {(settings: Settings) => Group} */
export function questionFields(settings) {
  /** @type {[string, string][]} */
  const types = [
    ["text", "Text"],
    ["phone", "Phone number"],
    ["choice", "Choice"],
    ["checkbox", "Tick box"],
  ];
  const questions = rowsField("question", "questions", settings.questions, 10, (question) => [
    field("Question", { name: "label", value: question?.label ?? "" }),
    field("Short name", { name: "name", value: question?.name ?? "", placeholder: "phone" }),
    choice("Kind of answer", "type", types, question?.type),
    field("Choices", {
      name: "choices",
      value: question?.choices.join(", ") ?? "",
      placeholder: "Separate with commas",
    }),
    field("Only with the tag (optional)", { name: "tag", value: question?.tag ?? "" }),
    toggle("Required", { name: "isRequired", checked: question?.isRequired }),
  ]);
  return {
    nodes: [
      line("detail", "Guests answer these when they book. For consent, make a tick box required."),
      questions.node,
    ],
    read: () => ({
      questions: questions
        .read()
        .map((question) => ({ ...question, choices: listOf(String(question.choices ?? "")) })),
    }),
  };
}
