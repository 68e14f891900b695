// Events and series share these fields.
/** @import { EventFields, Filters } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { element } from "../../shared/dom.js";
import { request } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { desk, now, zone } from "../desk/desk.js";
import { millisecondsOf, timeAt, wallClock } from "../desk/wall-clock.js";
import { durationField } from "../forms/durations.js";
import { pair, suggest, textArea, toggle } from "../forms/fields.js";
import { reminderChoice, tagsField, valuesOf, zoneLine } from "../forms/plan-fields.js";
import { repeatPicker } from "../forms/repeat-picker.js";
import { clashWarning } from "./clashes.js";
import { seriesPreview } from "./series-preview.js";

const HOUR_MS = 3_600_000;

/** @returns {EventFields} */
export function blankEvent() {
  const minutesPast = millisecondsOf(wallClock(now())) % HOUR_MS;
  const inHours = (/** @type {number} */ hours) =>
    new Date(Date.parse(now()) - minutesPast + hours * HOUR_MS).toISOString();
  return {
    title: null,
    description: null,
    startDate: inHours(1),
    endDate: inHours(2),
    timeZone: null,
    locationName: null,
    address: null,
    host: null,
    isCourse: false,
    tags: [],
    capacity: 10,
    maxPartySize: 1,
    isBookable: true,
    isPublic: false,
    hasWaitlist: false,
    remindBefore: [],
    opensBefore: null,
    closesBefore: null,
    cancelBefore: null,
  };
}

/**
 * Makes the fields for the start and the end. Moving the start keeps the length.
 * @param {EventFields} event
 * @param {string} timeZone
 */
function spanFields(event, timeZone) {
  /** @type {(label: string, name: "startDate" | "endDate") => ReturnType<typeof field>} */
  const timeField = (label, name) =>
    field(label, {
      name,
      type: "datetime-local",
      max: "9999-12-31T23:59",
      value: event[name] ? wallClock(event[name], timeZone) : "",
    });
  const start = timeField(t("staff.field.start"), "startDate");
  const end = timeField(t("staff.field.end"), "endDate");
  const measure = () => millisecondsOf(end.input.value) - millisecondsOf(start.input.value);
  let length = measure();
  end.input.oninput = () => {
    length = measure();
  };
  start.input.oninput = () => {
    if (!(length > 0 && start.input.value)) return;
    end.input.value = timeAt(millisecondsOf(start.input.value) + length);
    end.complain("");
  };
  return [start, end];
}

/** @param {EventFields} event */
function ruleFields(event) {
  /** @type {(label: string, name: "opensBefore" | "closesBefore" | "cancelBefore", placeholder: string, usual: string[]) => ReturnType<typeof field>} */
  const rule = (label, name, placeholder, usual) =>
    durationField(label, { name, value: event[name], placeholder, usual });
  return [
    rule(t("staff.events.opens"), "opensBefore", t("staff.events.atOnce"), ["7d", "14d", "28d"]),
    rule(t("staff.events.closes"), "closesBefore", t("staff.events.atStart"), ["30m", "2h", "12h"]),
    rule(t("staff.events.cancelBy"), "cancelBefore", t("staff.events.atStart"), ["2h", "12h", "24h"]),
  ];
}

/**
 * The repeat picker is shown only if `event` has a `repeat`, which may be empty.
 * @param {EventFields & { repeat?: string, except?: string[] }} event
 * @param {Parameters<typeof clashWarning>[1]} findClashes
 */
export function eventFields(event, findClashes) {
  const timeZone = event.timeZone ?? zone;
  /** @type {(label: string, name: "title" | "host" | "locationName" | "address") => ReturnType<typeof field>} */
  const text = (label, name) => field(label, { name, value: event[name] ?? "" });
  /** @type {(label: string, name: "capacity" | "maxPartySize") => ReturnType<typeof field>} */
  const number = (label, name) => field(label, { name, type: "number", value: String(event[name]) });
  /** @type {(label: string, name: "isBookable" | "isPublic" | "hasWaitlist") => ReturnType<typeof toggle>} */
  const flag = (label, name) => toggle(label, { name, checked: event[name] });

  const title = text(t("staff.field.title"), "title");
  const span = spanFields(event, timeZone);
  const seats = [
    number(t("staff.field.seats"), "capacity"),
    number(t("staff.events.partySize"), "maxPartySize"),
  ];
  const flags = [
    flag(t("staff.events.bookable"), "isBookable"),
    flag(t("staff.events.public"), "isPublic"),
    flag(t("staff.door.waitlist"), "hasWaitlist"),
  ];
  const place = [
    text(t("staff.field.host"), "host"),
    text(t("staff.field.place"), "locationName"),
    text(t("staff.field.address"), "address"),
  ];
  /** @type {Promise<{ body: Filters }>} */
  const inUse = request("GET", "events/filters");
  inUse.then(
    ({ body }) => {
      suggest(place[0].input, body.hosts);
      suggest(place[1].input, body.locationNames);
    },
    () => {},
  );
  const description = textArea(t("staff.field.description"), {
    name: "description",
    rows: 2,
    value: event.description ?? "",
  });
  const tags = tagsField(event.tags);
  const rules = ruleFields(event);
  const reminders = reminderChoice(t("staff.events.remind"), ["1h", "3h", "1d", "7d"], event.remindBefore);
  reminders.node.hidden = !desk.hasNotices;

  const [start] = span;
  const repeat = repeatPicker(event.repeat ?? "", () => start.input.value.slice(0, 10), {
    isRequired: Boolean(event.repeat),
  });
  repeat.node.hidden = event.repeat === undefined;
  const course = toggle(t("staff.events.isCourse"), { checked: event.isCourse });
  const preview = seriesPreview(() => ({
    startDate: start.input.value,
    repeat: repeat.read(),
    timeZone,
    except: event.except ?? [],
    isCourse: course.input.checked,
  }));

  const read = () => ({
    ...valuesOf([title, ...span, ...seats, ...flags, ...place, description, ...rules]),
    tags: tags.read(),
    remindBefore: reminders.read(),
    ...(repeat.read() && { repeat: repeat.read(), isCourse: course.input.checked }),
  });
  const clashes = clashWarning(read, findClashes);

  function update() {
    course.node.hidden = !repeat.read();
    preview.update();
    clashes.update();
  }
  // The caller must have `read` before anything is asked.
  queueMicrotask(update);

  const nodesOf = (/** @type {{ node: Node }[]} */ controls) => controls.map(({ node }) => node);
  const node = element(
    "div",
    { className: "stack plan", oninput: update },
    title.node,
    pair(...nodesOf(span)),
    zoneLine(timeZone),
    repeat.node,
    course.node,
    preview.node,
    pair(...nodesOf(seats)),
    element("div", { className: "switches" }, ...nodesOf(flags)),
    element("div", { className: "triple" }, pair(...nodesOf(place))),
    clashes.node,
    description.node,
    tags.node,
    element(
      "fieldset",
      { className: "rules" },
      element("legend", {}, t("staff.events.rules")),
      pair(...nodesOf(rules)),
    ),
    reminders.node,
  );
  return { node, read };
}
