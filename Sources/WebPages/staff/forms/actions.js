// These actions run from a button outside a form. A failure shows at the foot of the window.

import { confirmed } from "../../shared/confirm.js";
import { button } from "../../shared/controls.js";
import { announce, byId, element } from "../../shared/dom.js";
import { isNotFound } from "../../shared/problem.js";
import { exchange, request, withQuery } from "../../shared/request.js";
import { attempt } from "../../shared/states.js";
import { t } from "../../shared/words.js";

const DOWNLOAD_TIMEOUT_MS = 600_000;

/**
 * Runs `action` once at a time. In a dialog, its failure shows in that dialog's last alert.
 * @param {HTMLElement} control
 * @param {() => Promise<unknown>} action
 */
export function act(control, action) {
  const alert = [...(control.closest("dialog")?.querySelectorAll(".note[role=alert]") ?? [])].at(-1);
  return attempt(control, alert instanceof HTMLElement ? alert : byId("failure"), action);
}

/**
 * @param {string} title
 * @param {string} subject Every row has the same buttons, so their accessible names end in this.
 * @param {() => Promise<unknown>} action
 */
export function actionButton(title, subject, action, className = "quiet") {
  const node = button(title, () => act(node, action), className);
  if (subject) node.ariaLabel = `${title} ${excerpt(subject)}`;
  return node;
}

/** @param {string} text */
export function excerpt(text) {
  const characters = [...text];
  return characters.length > 60 ? `${characters.slice(0, 60).join("")}…` : text;
}

/**
 * Asks, and then deletes. Resolves to whether the resource is gone.
 * @param {string} path
 * @param {{ question: string, detail: string, yes?: string }} texts
 */
export async function destroy(path, { question, detail, yes = t("staff.delete") }) {
  if (!(await confirmed({ question, detail, yes }))) return false;
  await request("DELETE", path).catch((/** @type {unknown} */ error) => {
    if (!isNotFound(error)) throw error;
  });
  announce(t("staff.deleted"));
  return true;
}

/** Spreadsheets expect semicolons where the decimal mark is a comma. It is the browser's locale that tells. */
export const wantsSemicolons = (1.5).toLocaleString().includes(",");

/**
 * @param {string} path
 * @param {string} name It has no extension.
 * @param {Record<string, string>} [query]
 */
export function downloadSheet(path, name, query) {
  return download(
    withQuery(path, { ...query, format: "csv", delimiter: wantsSemicolons ? "semicolon" : "" }),
    `${name}.csv`,
  );
}

/**
 * @param {Blob} content
 * @param {string} fileName
 */
export function saveFile(content, fileName) {
  const href = URL.createObjectURL(content);
  element("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Saves a reply as a file. A plain link could not send the token.
 * @param {string} path
 * @param {string} fileName
 */
export async function download(path, fileName) {
  const response = await exchange("GET", path, undefined, {}, DOWNLOAD_TIMEOUT_MS);
  saveFile(await response.blob(), fileName);
}
