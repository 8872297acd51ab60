// The map's name, and where its seed comes from.

import { byId, element } from "../dom.ts";
import { t } from "../words.ts";
import { helpFor, tickBox } from "./controls.ts";
import type { Model } from "./model.ts";

function textField(model: Model, key: "name" | "seed"): HTMLInputElement {
  const input = element("input", { type: "text", id: key, autocomplete: "off" });
  const [label, help] = [element("label", { htmlFor: key }), helpFor(input, key)];
  byId(`place-${key}`).append(element("div", { id: `field-${key}`, className: "field" }, label, input, help));
  input.addEventListener("input", () => void model.change({ [key]: input.value }));
  model.watch(() => {
    input.disabled = key === "seed" && model.draft.isDrawn;
    const id = key === "name" ? "page-name" : "page-seed";
    [label.textContent, input.placeholder] = [t(id), t(`${id}.placeholder`)];
    help.textContent = t(input.disabled ? "page-seed.drawn" : `${id}.help`);
    if (input.value !== model.draft[key]) input.value = model.draft[key];
  });
  return input;
}

export function startIdentity(model: Model): void {
  textField(model, "name");
  textField(model, "seed").inputMode = "numeric";
  const draw = tickBox("draw", (isDrawn) => void model.change({ isDrawn }));
  byId("place-draw").append(draw.view);
  model.watch(() => {
    draw.show(t("page-from-draw"), t("page-from-draw.help"), model.draft.isDrawn);
  });
}
