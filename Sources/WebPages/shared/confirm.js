import { element, line } from "./dom.js";
import { t } from "./words.js";

/**
 * Asks a question in a modal dialog. The refusing answer has the focus, and Escape gives it too.
 * @param {{ question: string, detail: string, yes: string, no?: string }} texts
 * @returns {Promise<boolean>}
 */
export function confirmed({ question, detail, yes, no = t("shared.keep") }) {
  const dialog = element(
    "dialog",
    { role: "alertdialog", ariaLabel: question, ariaDescription: detail },
    element("h2", {}, question),
    line("detail", detail),
    element(
      "div",
      { className: "buttons" },
      element("button", { onclick: () => dialog.close() }, no),
      element("button", { className: "primary", onclick: () => dialog.close("yes") }, yes),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
