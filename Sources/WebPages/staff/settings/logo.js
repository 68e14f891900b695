/** @import { Settings } from "../../types.js" */

import { field } from "../../shared/controls.js";
import { announce, element } from "../../shared/dom.js";
import { messageOf } from "../../shared/problem.js";
import { request, root } from "../../shared/request.js";
import { t } from "../../shared/words.js";
import { actionButton } from "../forms/actions.js";

/**
 * Makes the card in which a logo is saved as soon as it is chosen.
 * @param {Settings} settings
 */
export function logoCard(settings) {
  const picture = element("img", { className: "logo", alt: t("staff.settings.presentLogo") });
  const { node, input, complain } = field(t("staff.settings.logo"), {
    name: "logo",
    type: "file",
    accept: "image/png, image/jpeg, image/webp",
  });
  const remove = actionButton(t("staff.settings.removeLogo"), "", () =>
    request("DELETE", "settings/logo").then(() => draw(false)),
  );

  /** @param {boolean} hasLogo */
  function draw(hasLogo) {
    picture.hidden = remove.hidden = !hasLogo;
    // A browser shows a picture that it has already without asking, so each one needs a new address.
    if (hasLogo) picture.src = new URL(`public/logo?at=${Date.now()}`, root).href;
  }

  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      await request("PUT", "settings/logo", file, { "Content-Type": file.type });
      draw(true);
      announce(t("staff.settings.logoSaved"));
    } catch (error) {
      complain(messageOf(error));
    }
    input.value = "";
  };
  draw(settings.hasLogo);
  return element("div", { className: "card stack" }, picture, node, remove);
}
