import { element } from "./dom.js";
import { language, pageData, t } from "./words.js";

/** Makes the menu that loads the page in another language. */
export function languageMenu() {
  const options = pageData.pageLanguages.map((code) =>
    element("option", { value: code, lang: code, selected: code === language }, pageData.languages[code]),
  );
  const menu = element("select", { className: "language", ariaLabel: t("shared.language") }, ...options);
  menu.onchange = () => {
    const address = new URL(location.href);
    address.searchParams.set("lang", menu.value);
    location.replace(address);
  };
  return menu;
}
