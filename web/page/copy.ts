// A line of text to send to the other players.

import { button, element } from "./dom.ts";
import { t } from "./words.ts";

export function copyable(id: string, text: string, label: string): HTMLElement {
  const shown = element("code", { id }, text);
  const copied = async () => {
    // If the browser refuses the clipboard, the text is ready for Ctrl+C.
    getSelection()?.selectAllChildren(shown);
    await navigator.clipboard.writeText(text);
  };
  const copy = button(label, () => {
    copied().then(
      () => (copy.textContent = t("page-copied")),
      () => (copy.textContent = t("page-copy-by-keys")),
    );
  });
  return element("div", { className: "code" }, shown, copy);
}
