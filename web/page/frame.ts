// What stands round every part of the page: the language switch, the tabs and the licences.

import { button, byId } from "./dom.ts";
import { dismiss } from "./notice.ts";
import { LANGUAGES, find, language, onLanguage, setLanguage, translate } from "./words.ts";

/** The licences of all that the page holds. build.js fills it in. */
declare const LICENCES: string;

const TABS = ["host", "league", "check", "editor"] as const;

export function languageName(tag: string): string {
  return find("page-language-name", {}, tag) ?? tag;
}

export function startFrame(): void {
  const switches = LANGUAGES.map((tag) => {
    const choose = () => {
      setLanguage(tag);
    };
    return button(languageName(tag), choose, { lang: tag });
  });
  byId("languages").append(...switches);
  const reword = () => {
    document.documentElement.lang = language();
    translate(document);
    for (const each of switches) each.ariaPressed = String(each.lang === language());
  };
  reword();
  onLanguage(reword);
  byId("licences").textContent = LICENCES;
}

export function showTab(shown: (typeof TABS)[number]): void {
  for (const tab of TABS) {
    byId(tab).hidden = tab !== shown;
    byId(`tab-${tab}`).ariaCurrent = tab === shown ? "page" : null;
  }
  byId("go").hidden = shown !== "host";
}

/** The editor costs nothing until it is first opened. */
export function startTabs(mountEditor: () => void): void {
  for (const tab of TABS) {
    byId(`tab-${tab}`).addEventListener("click", () => {
      dismiss();
      showTab(tab);
    });
  }
  byId("tab-editor").addEventListener("click", mountEditor, { once: true });
  byId("tabs").hidden = false;
  showTab("host");
}
