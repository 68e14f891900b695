// These dialogs create and change events and series.

import { button } from "../../shared/controls.js";
import { announce, element, line } from "../../shared/dom.js";
import { isNotFound } from "../../shared/problem.js";
import { createOnce, request, withQuery } from "../../shared/request.js";
/** @import { Clash, DeskEvent, EventFields, Series } from "../../types.js" */
import { t } from "../../shared/words.js";
import { calendarDay } from "../../shared/zoned.js";
import { go, linkWith } from "../address.js";
import { zone } from "../desk/desk.js";
import { missingZone } from "../desk/wall-clock.js";
import { actionButton } from "../forms/actions.js";
import { formDialog, openDialog } from "../forms/form.js";
import { edits } from "../forms/plan-fields.js";
import { confirmEffect, consequences, effectOf } from "./effect.js";
import { cancelEvent, deleteEvent, deleteSeries } from "./endings.js";
import { blankEvent, eventFields } from "./fields.js";
import { titleOf, whenOf } from "./row.js";

/**
 * Makes the fields of a new event or series, and the function that saves it.
 * @param {Partial<EventFields & { repeat: string }>} [given]
 */
export function newEventFields(given = {}) {
  const timeZone = given.timeZone ? { timeZone: given.timeZone } : missingZone();
  const { node, read } = eventFields({ ...blankEvent(), repeat: "", ...given }, async (fields) => {
    /** @type {{ body: { clashes: Clash[] } }} */
    const { body } = await request("POST", `${fields.repeat ? "series" : "events"}/validate`, {
      ...fields,
      ...timeZone,
      capacity: 0,
    });
    return body;
  });
  const save = () => createOnce(read().repeat ? "series" : "events", { ...read(), ...timeZone });
  return { node, save };
}

/**
 * @param {AbortSignal} signal
 * @param {DeskEvent | Series} [original] The form starts as a copy of it.
 */
async function createEvent(signal, original) {
  const isCancelled = original && "isCancelled" in original && original.isCancelled;
  const { node, save } = newEventFields({
    ...original,
    ...(isCancelled && { isBookable: true }),
    ...(original && { except: [] }),
  });
  if (
    await formDialog({
      title: t("staff.events.new"),
      content: [node],
      submit: t("staff.create"),
      save,
      signal,
    })
  )
    announce(t("staff.events.created"));
}

/**
 * A change that tells guests, or moves or drops dates, lists them and asks first.
 * @param {object} options
 * @param {string} options.title
 * @param {string} options.path
 * @param {Record<string, string>} [options.query]
 * @param {DeskEvent | Series} options.resource
 * @param {Record<string, () => Promise<boolean>>} options.endings Each becomes a button, and resolves to true if done.
 * @param {AbortSignal} options.signal
 */
async function edit({ title, path, query = {}, resource, endings, signal }) {
  /** @param {Record<string, unknown>} fields */
  function changesIn(fields) {
    const changes = edits(original, fields);
    return "startDate" in changes || "endDate" in changes
      ? { ...changes, ...missingZone(resource) }
      : changes;
  }
  const { node, read } = eventFields(resource, (fields) => effectOf(path, changesIn(fields), query));
  const original = read();
  let isCopied = false;

  async function save() {
    const changes = changesIn(read());
    const effect = await effectOf(path, changes, query);
    const movesDates = effect.dates.filter(({ action }) => action !== "changed").length > 1;
    if (!consequences(effect) && !movesDates) return request("PATCH", withQuery(path, query), changes);
    const texts = { question: t("staff.events.saveQuestion"), yes: t("staff.save"), no: t("staff.goBack") };
    return confirmEffect(effect, texts, (addTo) => request("PATCH", addTo(path, query), changes));
  }

  /** @param {() => void} close */
  function actions(close) {
    const copy = () => {
      isCopied = true;
      close();
    };
    return [
      button(t("staff.events.duplicate"), copy, "quiet"),
      ...Object.entries(endings).map(([name, end]) =>
        actionButton(name, "", async () => (await end()) && close(), "quiet destructive"),
      ),
    ];
  }

  if (
    await formDialog({
      title,
      content: [node],
      submit: t("staff.save"),
      dismiss: t("staff.close"),
      save,
      actions,
      signal,
    })
  )
    announce(t("staff.saved"));
  if (isCopied) await createEvent(signal, resource);
}

/**
 * Resolves to undefined if the question is dismissed.
 * @param {DeskEvent} event
 * @param {AbortSignal} signal
 */
async function askForExtent(event, signal) {
  /** @type {"event" | "following" | "series" | undefined} */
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
    option(t("staff.events.onlyThis"), "event"),
    option(t("staff.events.following"), "following"),
    option(t("staff.events.wholeSeries"), "series"),
    option(t("staff.close"), undefined),
  );
  const detail = line("detail", t("staff.events.extent", { when: whenOf(event) }));
  const { close, closed } = openDialog(
    titleOf(event),
    [element("div", { className: "stack" }, detail, options)],
    signal,
  );
  await closed;
  return extent;
}

/** @type {(id: string) => Promise<{ body: DeskEvent }>} */
const readEvent = (id) => request("GET", `events/${id}`);

/** @type {(id: string | null) => Promise<{ body: Series }>} */
const readSeries = (id) => request("GET", `series/${id}`);

/**
 * A past event keeps the id of a series that is deleted.
 * @param {DeskEvent} event
 */
async function isInSeries({ seriesId }) {
  try {
    return Boolean(seriesId && (await readSeries(seriesId)));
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
  const { body: event } = await readEvent(id);
  const extent = (await isInSeries(event)) ? await askForExtent(event, signal) : "event";
  if (extent === "series") go(linkWith({ event: "", series: event.seriesId ?? "" }), { replace: true });
  if (extent === "following") go(linkWith({ event: "", following: event.id }), { replace: true });
  if (extent !== "event") return;
  const endings = {
    ...(!event.isCancelled && { [t("staff.events.cancel")]: () => cancelEvent(event, signal) }),
    [t("staff.delete")]: () => deleteEvent(event),
  };
  await edit({ title: t("staff.events.edit"), path: `events/${id}`, resource: event, endings, signal });
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function openSeries(id, signal) {
  const { body: series } = await readSeries(id);
  const endings = { [t("staff.events.deleteSeries")]: () => deleteSeries(series) };
  await edit({
    title: t("staff.events.editSeries"),
    path: `series/${id}`,
    resource: series,
    endings,
    signal,
  });
}

/**
 * Edits a series from one of its events on. The form shows that event's times.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function openFollowing(id, signal) {
  const { body: event } = await readEvent(id);
  const { body: series } = await readSeries(event.seriesId);
  await edit({
    title: t("staff.events.editFollowing"),
    path: `series/${series.id}`,
    query: { from: calendarDay(event.startDate, series.timeZone ?? zone) },
    resource: { ...series, startDate: event.startDate, endDate: event.endDate },
    endings: {},
    signal,
  });
}
