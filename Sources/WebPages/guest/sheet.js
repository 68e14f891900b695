import { button } from "../shared/controls.js";
import { element } from "../shared/dom.js";

/**
 * Opens a form over the page.
 * @param {HTMLFormElement} form
 */
export function openSheet(form) {
  const heading = element("h2", { tabIndex: -1, dir: "auto" });
  const dialog = element("dialog", { className: "sheet" });
  const close = () => dialog.close();
  dialog.append(element("header", {}, heading, button("Close", close, "quiet")), form);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);

  /** @param {string} title */
  function setTitle(title) {
    heading.textContent = dialog.ariaLabel = title;
  }
  return { heading, setTitle, close, show: () => dialog.showModal() };
}
