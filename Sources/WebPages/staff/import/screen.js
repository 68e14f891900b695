// Takes a spreadsheet, shows how it is read, and imports it, at `#import?kind=events`.

import { button, field } from "../../shared/controls.js";
import { element, line } from "../../shared/dom.js";
import { messageOf, Problem } from "../../shared/problem.js";
import { request, withQuery } from "../../shared/request.js";
/** @import { Import, SheetColumn } from "../../types.js" */
import { t } from "../../shared/words.js";
import { linkTo, parameter } from "../address.js";
import { can } from "../desk/desk.js";
import { coalesced } from "../desk/live.js";
import { missingZone } from "../desk/wall-clock.js";
import { actionButton, saveFile, wantsSemicolons } from "../forms/actions.js";
import { choice, filterChips, textArea } from "../forms/fields.js";
import { screenHeader, section } from "../lists/parts.js";
import { columnMenus, faultList, firstRows, KINDS } from "./reading.js";

const ALL_KINDS = /** @type {(keyof typeof KINDS)[]} */ (Object.keys(KINDS));

/** @param {keyof typeof KINDS} kind */
function saveTemplate(kind) {
  const text = t(`staff.import.template.${kind}`).replaceAll("|", wantsSemicolons ? ";" : ",");
  // Excel reads UTF-8 only after a byte order mark.
  saveFile(new Blob([`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`], { type: "text/csv" }), `${kind}.csv`);
}

/**
 * Makes the card that takes a file by its picker or by dropping, or cells that are pasted.
 * @param {(sheet: Blob | null) => void} onSheet A file is passed on as it is, so that the server sees its encoding.
 */
function source(onSheet) {
  const file = field(t("staff.import.file"), { name: "file", type: "file" });
  const pasted = textArea(t("staff.import.paste"), { name: "cells", rows: 4, wrap: "off" });
  const node = element("form", { className: "card stack" }, file.node, pasted.node);
  const takeFile = () => {
    pasted.input.value = "";
    onSheet(file.input.files?.[0] ?? null);
  };
  file.input.onchange = takeFile;
  // A file that was corrected and is chosen again must count as a change.
  file.input.onclick = () => Object.assign(file.input, { value: "" });
  pasted.input.oninput = () => {
    file.input.value = "";
    onSheet(pasted.input.value.trim() ? new Blob([pasted.input.value]) : null);
  };
  node.ondragover = (event) => event.preventDefault();
  node.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    file.input.files = event.dataTransfer.files;
    takeFile();
  };
  return node;
}

export function importScreen() {
  const kinds = ALL_KINDS.filter((name) => can(KINDS[name].scope));
  const kind = kinds.find((name) => name === parameter("kind")) ?? kinds[0];
  /** @type {Blob | null} */
  let sheet = null;
  /** @type {Record<string, string>} */
  let choices = {};
  let shownColumns = "";

  const order = choice(t("staff.import.order"), "dateOrder", [
    ["", t("staff.import.orderOfColumn")],
    ["dmy", t("staff.import.dayFirst")],
    ["mdy", t("staff.import.monthFirst")],
  ]);
  order.node.hidden = kind === "guests";
  const menus = element("div");
  const columns = section(t("staff.import.columns"), menus, order.node);
  const outcome = element("div", { className: "stack" });
  const form = source((given) => {
    sheet = given;
    choices = {};
    check();
  });

  /** @param {boolean} isDryRun */
  async function send(isDryRun) {
    // An empty choice leaves its column out, so it must stay in the query.
    const chosen = Object.entries(choices).map(
      ([header, field]) => `&column.${encodeURIComponent(header)}=${field}`,
    );
    const path = withQuery(`${kind}/import`, {
      dryRun: String(isDryRun),
      dateOrder: order.input.value,
      ...missingZone(),
    });
    /** @type {{ body: Import }} */
    const { body } = await request("POST", path + chosen.join(""), sheet ?? new Blob(), {
      "Content-Type": "text/csv",
    });
    return body;
  }

  /** @param {SheetColumn[]} [read] */
  function showColumns(read) {
    // Drawing the same again would close a menu that is open.
    if (JSON.stringify(read ?? null) === shownColumns) return;
    shownColumns = JSON.stringify(read ?? null);
    const focused = menus.querySelector("select:focus")?.getAttribute("name");
    columns.hidden = !read;
    menus.replaceChildren(
      columnMenus(read ?? [], kind, (header, field) => {
        choices[header] = field;
        check();
      }),
    );
    [...menus.querySelectorAll("select")].find(({ name }) => name === focused)?.focus();
  }

  async function store() {
    const { createdCount } = await send(false);
    const done = element(
      "p",
      { className: "note good", tabIndex: -1 },
      t("staff.import.done", { count: createdCount }),
      " ",
    );
    done.append(element("a", { href: linkTo(kind) }, t("staff.import.show")));
    form.reset();
    showColumns();
    outcome.replaceChildren(done);
    done.focus();
  }

  /** @param {Import} reading */
  function offer({ createdCount, skipped, rows, columns: read }) {
    const lines =
      skipped
        .slice(0, 20)
        .map((row) => row.line)
        .join(", ") + (skipped.length > 20 ? ", …" : "");
    const isPrivate = kind === "events" && !read.some(({ field }) => field === "isPublic");
    const submit = actionButton(t("staff.import.submit", { count: createdCount }), "", store, "primary");
    submit.disabled = createdCount === 0;
    return [
      rows.length > 0 ? section(t("staff.import.firstRows"), firstRows(rows, kind)) : "",
      line("note", skipped.length > 0 ? t("staff.import.skipped", { count: skipped.length, lines }) : ""),
      line("note pending", isPrivate ? t("staff.import.private") : ""),
      element("div", {}, submit),
    ];
  }

  const check = coalesced(async () => {
    // The last reading's button must not import a sheet that has changed since.
    for (const stale of outcome.querySelectorAll("button")) stale.disabled = true;
    const asked = sheet;
    const reading = asked && (await send(true).catch((/** @type {Error} */ error) => error));
    if (asked !== sheet) return;
    showColumns(reading && "columns" in reading ? reading.columns : undefined);
    if (!(reading instanceof Error)) return outcome.replaceChildren(...(reading ? offer(reading) : []));
    const faults = reading instanceof Problem ? reading.errors : [];
    outcome.replaceChildren(faults.length > 0 ? faultList(faults) : line("note danger", messageOf(reading)));
  });
  order.input.onchange = check;
  showColumns();

  /** @type {[string, string][]} */
  const options = kinds.map((name) => [name, t(`staff.import.kind.${name}`)]);
  return [
    screenHeader(
      t("staff.import.title"),
      button(t("staff.import.getTemplate"), () => saveTemplate(kind)),
    ),
    filterChips(t("staff.import.what"), "kind", options),
    form,
    columns,
    outcome,
  ];
}
