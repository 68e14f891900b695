// The Settings screen and the first start share these groups of fields.
/** @import { Settings } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { line } from "../../shared/dom.js";
import { request } from "../../shared/request.js";
import { pageData, t } from "../../shared/words.js";
import { readDesk } from "../desk/desk.js";
import { publish } from "../desk/live.js";
import { durationField } from "../forms/durations.js";
import { choice, pair, textArea, toggle } from "../forms/fields.js";
import { edits, listOf, valuesOf } from "../forms/plan-fields.js";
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
 * Adds the function that saves what has been edited in this group. Another save may bring others' changes into `settings`.
 * @param {Settings} settings
 * @param {Group} group
 */
export function saving(settings, { nodes, read }) {
  const shown = { ...settings };
  async function save() {
    const patch = edits(shown, read());
    await saveSettings(settings, patch);
    Object.assign(shown, patch);
  }
  return { nodes, save };
}

/**
 * Disables the controls whose settings a flag gives, says so, and returns the others.
 * @param {Settings} settings
 * @param {Control[]} controls
 */
export function unfixed({ fixed }, controls) {
  for (const { node, input } of controls) {
    input.disabled = fixed.includes(input.name) || fixed.includes(input.name.split(".")[0]);
    if (input.disabled) node.append(line("detail", t("staff.settings.fixed")));
  }
  return controls.filter(({ input }) => !input.disabled);
}

/** @type {(settings: Settings) => Group} */
export function deskFields(settings) {
  const name = field(t("staff.field.name"), {
    name: "deskName",
    value: settings.deskName,
    placeholder: t("staff.settings.exampleName"),
  });
  const zones = new Set(["UTC", ...Intl.supportedValuesOf("timeZone"), settings.timeZone ?? "UTC"]);
  /** @type {[string, string][]} */
  const options = [...zones].sort().map((zone) => [zone, zone.replaceAll("_", " ")]);
  const zone = choice(
    t("staff.settings.zone"),
    "timeZone",
    [["", t("staff.settings.noZone")], ...options],
    settings.timeZone ?? "",
  );
  const open = unfixed(settings, [name, zone]);
  return { nodes: [pair(name.node, zone.node)], read: () => valuesOf(open) };
}

/** @type {(settings: Settings) => Group} */
export function addressFields(settings) {
  const address = field(t("staff.settings.address"), {
    name: "publicUrl",
    value: settings.publicUrl ?? "",
    inputMode: "url",
    placeholder: "https://desk.example.com",
  });
  const isOpen = toggle(t("staff.settings.publicBooking"), {
    name: "publicBooking",
    checked: settings.publicBooking,
  });
  const language = choice(
    t("staff.settings.language"),
    "language",
    Object.entries(pageData.languages),
    settings.language,
  );
  const open = unfixed(settings, [address, isOpen, language]);
  const hint = line("detail", t("staff.settings.addressAdvice"));
  return { nodes: [address.node, hint, isOpen.node, language.node], read: () => valuesOf(open) };
}

/** @type {(settings: Settings) => Group} */
export function lookFields(settings) {
  const intro = textArea(t("staff.settings.intro"), { name: "intro", value: settings.intro ?? "" });
  const color = field(t("staff.settings.colour"), {
    name: "accentColor",
    type: "color",
    value: settings.accentColor ?? "#17695c",
  });
  const hasColor = toggle(t("staff.settings.ownColour"), { checked: settings.accentColor !== null });
  color.node.hidden = !hasColor.input.checked;
  hasColor.input.onchange = () => {
    color.node.hidden = !hasColor.input.checked;
  };
  const links = rowsField("links", settings.links, 5, (link) => [
    field(t("staff.field.title"), {
      name: "title",
      value: link?.title ?? "",
      placeholder: t("staff.settings.exampleLink"),
    }),
    field(t("staff.field.address"), {
      name: "url",
      value: link?.url ?? "",
      inputMode: "url",
      placeholder: "https://",
    }),
  ]);
  const hint = line("detail", t("staff.settings.linksAdvice"));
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
    durationField(label, {
      name,
      value: settings[name],
      placeholder: t("staff.settings.forEver"),
      usual: ["90d", "6mo", "1y"],
    });
  const controls = [
    lifetime(t("staff.settings.keepGuests"), "keepGuests"),
    lifetime(t("staff.settings.keepMessages"), "keepMessages"),
  ];
  const open = unfixed(settings, controls);
  const hint = line("detail", t("staff.settings.keepAdvice"));
  return { nodes: [pair(...controls.map(({ node }) => node)), hint], read: () => valuesOf(open) };
}

/** @type {(settings: Settings) => Group} */
export function embeddingFields(settings) {
  const origins = field(t("staff.settings.origins"), {
    name: "embedOrigins",
    value: settings.embedOrigins.join(", "),
    placeholder: "https://example.com",
  });
  return { nodes: [origins.node], read: () => ({ embedOrigins: listOf(origins.input.value) }) };
}

/** @type {(settings: Settings) => Group} */
export function questionFields(settings) {
  /** @type {[string, string][]} */
  const types = [
    ["text", t("staff.settings.questions.text")],
    ["phone", t("staff.settings.questions.phone")],
    ["choice", t("staff.settings.questions.choice")],
    ["checkbox", t("staff.settings.questions.checkbox")],
  ];
  const questions = rowsField("questions", settings.questions, 10, (question) => [
    field(t("staff.settings.questions.label"), { name: "label", value: question?.label ?? "" }),
    field(t("staff.settings.questions.name"), {
      name: "name",
      value: question?.name ?? "",
      placeholder: "phone",
    }),
    choice(t("staff.settings.questions.type"), "type", types, question?.type),
    field(t("staff.settings.questions.choices"), {
      name: "choices",
      value: question?.choices.join(", ") ?? "",
      placeholder: t("staff.field.commas"),
    }),
    field(t("staff.field.onlyTag"), { name: "tag", value: question?.tag ?? "" }),
    toggle(t("staff.settings.questions.required"), { name: "isRequired", checked: question?.isRequired }),
  ]);
  /** A choice may itself hold a comma, so a list that was not edited stays as it is. */
  const choicesIn = (/** @type {string} */ text) =>
    settings.questions.find(({ choices }) => choices.join(", ") === text)?.choices ?? listOf(text);
  return {
    nodes: [line("detail", t("staff.settings.questions.advice")), questions.node],
    read: () => ({
      questions: questions
        .read()
        .map((question) => ({ ...question, choices: choicesIn(String(question.choices ?? "")) })),
    }),
  };
}
