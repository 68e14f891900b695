import { button } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { addressWith, parameter } from "./address.js";

/**
 * Opens a form over the page. It has an entry in the history, so Back closes it.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} [subject] These parameters are in the address while it is open.
 */
export function openSheet(form, subject = {}) {
  const heading = element("h2", { tabIndex: -1, dir: "auto" });
  const dialog = element("dialog", { className: "sheet" });
  const close = () => dialog.close();
  dialog.append(element("header", {}, heading, button(t("guest.form.close"), close, "quiet")), form);
  dialog.onclose = () => {
    dialog.remove();
    removeEventListener("popstate", close);
    if (history.state?.isSheet) history.back();
    else history.replaceState(null, "", addressWith({ event: "", course: "" }));
  };
  document.body.append(dialog);

  function show() {
    const isNamed = Object.keys(subject).some(parameter);
    if (!isNamed) history.pushState({ isSheet: true }, "", addressWith(subject));
    addEventListener("popstate", close);
    dialog.showModal();
  }

  /** @param {string} title */
  function setTitle(title) {
    heading.textContent = dialog.ariaLabel = title;
  }
  return { heading, setTitle, close, show };
}
