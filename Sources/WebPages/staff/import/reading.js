// Shows how the server has read a sheet: its columns, its first rows, and its faults.

/** @import { FieldError, Import, SheetColumn } from "../../types.js" */
import { element, line } from "../../shared/dom.js";
import { wordingOf } from "../../shared/problem.js";
import { keyFor, t } from "../../shared/words.js";
import { momentOf } from "../desk/desk.js";
import { dayName } from "../desk/wall-clock.js";
import { choice } from "../forms/fields.js";
import { KINDS as REPEATS } from "../forms/repeat-rule.js";
import { table } from "../lists/parts.js";

/** The fields that a column can be read as, and those that the first rows show. */
export const KINDS = {
  events: {
    scope: "events:write",
    fields:
      "title date weekday start end startDate endDate capacity host locationName address description tags repeat isCourse isPublic hasWaitlist maxPartySize",
    shown: "title startDate endDate repeat capacity host locationName isPublic",
  },
  guests: {
    scope: "participants:write",
    fields: "email name firstName lastName phone language note",
    shown: "name email phone language note",
  },
  todos: {
    scope: "todos:write",
    fields: "title dueDate dueTime description tags repeat completed",
    shown: "title dueDate repeat completed",
  },
};

/** @param {string} field One that only Frontdesk's own sheets have goes by the API's name. */
function fieldName(field) {
  const key = keyFor(`import.field.${field}`);
  return key ? t(key) : field;
}

/**
 * @param {SheetColumn[]} columns
 * @param {keyof typeof KINDS} kind
 * @param {(header: string, field: string) => void} choose
 */
export function columnMenus(columns, kind, choose) {
  const menus = columns
    .filter(({ header }) => header)
    .map(({ header, field }) => {
      const fields = [...new Set([...KINDS[kind].fields.split(" "), ...(field ? [field] : [])])];
      /** @type {[string, string][]} */
      const options = fields.map((name) => [name, fieldName(name)]);
      const { node, input } = choice(
        header,
        header,
        [["", t("staff.import.notRead")], ...options],
        field ?? "",
      );
      input.onchange = () => choose(header, input.value);
      return node;
    });
  return element("div", { className: "card columns" }, ...menus);
}

/**
 * @param {Import["rows"][number]} row
 * @param {string} field
 */
function cellText(row, field) {
  const value = row[field] ?? "";
  if (typeof value === "boolean") return value ? t("staff.yes") : t("staff.no");
  if (field === "repeat") return REPEATS[String(value)]?.label ?? String(value);
  if (!value || !field.endsWith("Date")) return String(value);
  return row.isAllDay ? dayName(String(value).slice(0, 10), "short") : momentOf(String(value));
}

/**
 * @param {Import["rows"]} rows
 * @param {keyof typeof KINDS} kind
 */
export function firstRows(rows, kind) {
  const fields = KINDS[kind].shown
    .split(" ")
    .filter((field) => rows.some((row) => (row[field] ?? "") !== ""));
  const cells = rows.map((row) => [String(row.line), ...fields.map((field) => cellText(row, field))]);
  return table(t("staff.import.firstRows"), [t("staff.import.line"), ...fields.map(fieldName)], cells);
}

/** @param {FieldError} fault Its field is like `rows[3].email`, `columns.capacity` or `file`. */
function faultText(fault) {
  const [, row, field] = fault.field.match(/^rows\[(\d+)\]\.(.*)$/) ?? [];
  if (row) return t("staff.import.lineFault", { line: row, fault: wordingOf(fault, fieldName(field)) });
  if (fault.field.startsWith("columns."))
    return t("staff.import.missingColumn", { field: fieldName(fault.field.slice("columns.".length)) });
  if (fault.code === "repeated_field")
    return t("staff.import.doubleColumn", { header: fault.field.slice("column.".length) });
  return wordingOf(fault, t("staff.import.sheet"));
}

/** @param {FieldError[]} faults */
export function faultList(faults) {
  const items = faults.map((fault) => element("li", { dir: "auto" }, faultText(fault)));
  return element(
    "div",
    { className: "note danger", role: "alert" },
    line("title", t("staff.import.faulty")),
    element("ul", { className: "faults" }, ...items),
  );
}
