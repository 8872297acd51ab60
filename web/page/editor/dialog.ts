// A window over the editor.

import { element } from "../dom.ts";
import { t } from "../words.ts";
import { iconButton } from "./svg.ts";

/** It leaves the page when it is closed. */
export function showDialog(parent: Element, title: string, ...content: Node[]): HTMLDialogElement {
  const dialog = element("dialog", { className: "card ed-dialog", ariaLabel: title });
  const close = iconButton(t("editor-close"), dialog.close.bind(dialog, undefined), "close");
  const body = element("div", { className: "ed-dialog-body" }, ...content);
  dialog.append(element("div", { className: "ed-head" }, element("h2", {}, title), close), body);
  dialog.addEventListener("close", () => {
    dialog.remove();
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog) dialog.close();
  });
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}
