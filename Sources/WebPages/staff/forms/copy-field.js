import { button, field } from "../../shared/controls.js";
import { announce } from "../../shared/dom.js";
import { t } from "../../shared/words.js";

/**
 * Makes a read-only field with a button that copies it.
 * @param {string} label
 * @param {string} value
 */
export function copyField(label, value) {
  const { node, input } = field(label, {
    name: "copy",
    value,
    readOnly: true,
    onfocus: () => input.select(),
  });
  const copy = button(t("staff.copy"), () => {
    input.select();
    // `navigator.clipboard` is missing on plain HTTP away from localhost.
    if (!document.execCommand("copy")) return;
    copy.textContent = t("staff.copied");
    announce(t("staff.hasCopied"));
  });
  copy.ariaLabel = t("staff.form.copyOf", { label });
  node.classList.add("copyable");
  input.after(copy);
  return node;
}
