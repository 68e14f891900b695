/** @import { Channel, ToDo } from "../../types.js" */

import { confirmed } from "../../shared/confirm.js";
import { field } from "../../shared/controls.js";
import { announce, element } from "../../shared/dom.js";
import { codeOf } from "../../shared/problem.js";
import { createOnce, request } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { parameter } from "../address.js";
import { can } from "../desk/desk.js";
import { missingZone } from "../desk/wall-clock.js";
import { actionButton, destroy } from "../forms/actions.js";
import { pair, textArea } from "../forms/fields.js";
import { formDialog } from "../forms/form.js";
import { edits, tagsField, valuesOf } from "../forms/plan-fields.js";
import { dueFields } from "./due-fields.js";

/** @type {Partial<Record<string, string>>} */
const GEOCODING_QUESTIONS = {
  address_not_found: t("staff.todos.addressNotFound"),
  geocoder_unavailable: t("staff.todos.addressNotLookedUp"),
};

/**
 * Calls `write(query)`, and once more if the address has no coordinate and the user saves anyway.
 * @param {(query: string) => Promise<unknown>} write
 * @param {HTMLInputElement} address
 */
async function saveOrAsk(write, address) {
  try {
    return await write("");
  } catch (error) {
    const question = GEOCODING_QUESTIONS[codeOf(error) ?? ""];
    if (!question) throw error;
    const detail = t("staff.todos.withoutPosition", { address: address.value });
    if (
      await confirmed({
        question,
        detail,
        yes: t("staff.todos.saveAnyway"),
        no: t("staff.todos.changeAddress"),
      })
    ) {
      return write("?saveAnyway=true");
    }
    address.focus();
    return null;
  }
}

/**
 * The geocoders serve OpenStreetMap's data, whose licence asks for this credit.
 * @param {ToDo} [todo]
 */
function position(todo) {
  if (!todo?.coordinate) return [];
  const { latitude, longitude } = todo.coordinate;
  const credit = element(
    "a",
    { href: "https://www.openstreetmap.org/copyright", rel: "noreferrer", target: "_blank" },
    t("staff.todos.mapCredit"),
  );
  return [
    element("p", { className: "detail" }, `${latitude.toFixed(4)}, ${longitude.toFixed(4)} · `, credit),
  ];
}

/**
 * @param {string} id The id "new" opens an empty form.
 * @param {AbortSignal} signal
 */
export async function openTodo(id, signal) {
  const path = `todos/${id}`;
  /** @type {[{ body?: ToDo }, { body?: Channel[] }]} */
  const [{ body: todo }, { body: channels = [] }] = await Promise.all([
    id === "new" ? {} : request("GET", path),
    can("messages:write") ? request("GET", "channels") : {},
  ]);
  const title = field(t("staff.field.title"), { name: "title", value: todo?.title ?? "" });
  const description = textArea(t("staff.field.description"), {
    name: "description",
    rows: 2,
    value: todo?.description ?? "",
  });
  const place = field(t("staff.field.place"), { name: "locationName", value: todo?.locationName ?? "" });
  const address = field(t("staff.field.address"), { name: "address", value: todo?.address ?? "" });
  // A new to-do would otherwise be missing from the filtered list that it was made in.
  const tags = tagsField(todo?.tags ?? [parameter("tag")]);
  const due = dueFields(todo, channels);
  const read = () => ({
    ...valuesOf([title, description, place, address]),
    tags: tags.read(),
    ...due.read(),
  });
  const original = read();

  /** @param {string} query */
  function write(query) {
    const fields = edits(todo ? original : {}, read());
    if (fields.dueDate || fields.repeat) Object.assign(fields, missingZone(todo));
    return todo ? request("PATCH", path + query, fields) : createOnce(`todos${query}`, fields);
  }

  const texts = { question: t("staff.todos.deleteQuestion"), detail: todo?.title ?? "" };
  const saved = await formDialog({
    title: todo ? t("staff.todos.edit") : t("staff.todos.new"),
    content: [
      title.node,
      description.node,
      due.node,
      pair(place.node, address.node),
      ...position(todo),
      tags.node,
    ],
    submit: t("staff.save"),
    save: () => saveOrAsk(write, address.input),
    actions: (close) =>
      todo
        ? [
            actionButton(
              t("staff.delete"),
              "",
              async () => (await destroy(path, texts)) && close(),
              "quiet destructive",
            ),
          ]
        : [],
    signal,
  });
  if (saved) announce(t("staff.todos.saved"));
}
