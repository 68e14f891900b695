// These dialogs create and change events and series.
/** @import { DeskEvent, Series } from "../../types.js" */

import { confirmed } from "../../shared/confirm.js";
import { button } from "../../shared/controls.js";
import { announce, element, line } from "../../shared/dom.js";
import { isNotFound } from "../../shared/problem.js";
import { createOnce, request } from "../../shared/request.js";
import { go, linkWith } from "../address.js";
import { missingZone } from "../desk/wall-clock.js";
import { actionButton } from "../forms/actions.js";
import { formDialog, openDialog } from "../forms/form.js";
import { edits } from "../forms/plan-fields.js";
import { cancelEvent, consequences, deleteEvent, deleteSeries, previewOf } from "./endings.js";
import { blankEvent, eventFields } from "./fields.js";
import { titleOf, whenOf } from "./row.js";

/** Makes the fields of a new event or series, and the function that saves it. */
export function newEventFields({ isPublic = false } = {}) {
  const { node, read } = eventFields({ ...blankEvent(), isPublic, repeat: "" });
  const save = () => createOnce(read().repeat ? "series" : "events", { ...read(), ...missingZone() });
  return { node, save };
}

/** @param {AbortSignal} signal */
async function createEvent(signal) {
  const { node, save } = newEventFields();
  if (await formDialog({ title: "New event", content: [node], submit: "Create", save, signal }))
    announce("Event created.");
}

/**
 * A change that tells guests or drops occurrences says how many, and asks first.
 * @param {string} title
 * @param {string} path
 * @param {DeskEvent | Series} resource
 * @param {Record<string, () => Promise<boolean>>} endings Each becomes a button, and resolves to true if done.
 * @param {AbortSignal} signal
 */
async function edit(title, path, resource, endings, signal) {
  const { node, read } = eventFields(resource);
  const original = read();

  async function save() {
    const changes = edits(original, read());
    if ("startDate" in changes || "endDate" in changes) Object.assign(changes, missingZone(resource));
    const detail = consequences(await previewOf(path, changes));
    if (detail && !(await confirmed({ question: "Save this change?", detail, yes: "Save", no: "Go back" })))
      return null;
    return request("PATCH", path, changes);
  }

  /** @param {() => void} close */
  const actions = (close) =>
    Object.entries(endings).map(([name, end]) =>
      actionButton(name, "", async () => (await end()) && close(), "quiet destructive"),
    );
  if (await formDialog({ title, content: [node], submit: "Save", dismiss: "Close", save, actions, signal }))
    announce("Saved.");
}

/**
 * Resolves to undefined if the question is dismissed.
 * @param {DeskEvent} event
 * @param {AbortSignal} signal
 */
async function askForExtent(event, signal) {
  /** @type {"event" | "series" | undefined} */
  let extent;
  /** @type {(title: string, answer: typeof extent) => HTMLElement} */
  const option = (title, answer) =>
    button(
      title,
      () => {
        extent = answer;
        close();
      },
      answer ? "" : "quiet",
    );
  const options = element(
    "div",
    { className: "options" },
    option("Only this one", "event"),
    option("The whole series", "series"),
    option("Close", undefined),
  );
  const detail = line("detail", `${whenOf(event)} is part of a series. What do you want to change?`);
  const { close, closed } = openDialog(
    titleOf(event),
    [element("div", { className: "stack" }, detail, options)],
    signal,
  );
  await closed;
  return extent;
}

/**
 * A past event keeps the id of a series that is deleted.
 * @param {DeskEvent} event
 */
async function isInSeries({ seriesId }) {
  try {
    return Boolean(seriesId && (await request("GET", `series/${seriesId}`)));
  } catch (error) {
    if (isNotFound(error)) return false;
    throw error;
  }
}

/**
 * @param {string} id The id "new" opens an empty form.
 * @param {AbortSignal} signal
 */
export async function openEvent(id, signal) {
  if (id === "new") return createEvent(signal);
  /** @type {{ body: DeskEvent }} */
  const { body: event } = await request("GET", `events/${id}`);
  const extent = (await isInSeries(event)) ? await askForExtent(event, signal) : "event";
  if (extent === "series") go(linkWith({ event: "", series: event.seriesId ?? "" }), { replace: true });
  if (extent !== "event") return;
  const endings = {
    ...(!event.isCancelled && { "Cancel event": () => cancelEvent(event, signal) }),
    Delete: () => deleteEvent(event),
  };
  await edit("Edit event", `events/${id}`, event, endings, signal);
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function openSeries(id, signal) {
  /** @type {{ body: Series }} */
  const { body: series } = await request("GET", `series/${id}`);
  await edit("Edit series", `series/${id}`, series, { "Delete series": () => deleteSeries(series) }, signal);
}
