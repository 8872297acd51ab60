// Says what the page has just done for the host. It floats over the page, so that nothing moves.

import { button, byId, element } from "./dom.ts";
import { onLanguage, t } from "./words.ts";

/** A function, so that the notice follows the language. */
export type Words = () => string;

let shown: { words: Words; undo?: () => void } | undefined;

function render(): void {
  const place = byId("notice");
  place.replaceChildren();
  if (!shown) return;
  const { words, undo } = shown;
  const takeBack = () => {
    dismiss();
    undo?.();
  };
  place.append(
    element("p", { tabIndex: 0 }, words()),
    undo ? button(t("page-undo"), takeBack) : "",
    button("×", dismiss, { ariaLabel: t("page-dismiss"), className: "link" }),
  );
}

export function tell(words: Words, undo?: () => void): void {
  shown = { words, undo };
  render();
}

export function dismiss(): void {
  shown = undefined;
  render();
}

onLanguage(render);
