// A control for each switch and each choice in the library's table of settings.

import { byId, element, paragraph } from "../dom.ts";
import { settingName, valueName } from "../names.ts";
import type { SettingInfo } from "../types.ts";
import { find, t } from "../words.ts";
import type { Model } from "./model.ts";
import { Pills } from "./pills.ts";

/** Settings whose default hangs on something else, so that their choices begin with "Auto". */
const AUTOMATIC = ["players", "size", "bonus", "water", "map-language"];

export function helpFor(control: HTMLElement, name: string): HTMLElement {
  control.setAttribute("aria-describedby", `help-${name}`);
  return element("p", { id: `help-${name}`, className: "help" });
}

/** A box to tick, and how to word it. */
export function tickBox(name: string, tick: (isTicked: boolean) => void) {
  const input = element("input", { type: "checkbox", id: `setting-${name}`, name });
  input.addEventListener("change", () => {
    tick(input.checked);
  });
  const [label, help] = [element("label", { htmlFor: input.id }), helpFor(input, name)];
  return {
    input,
    view: element("div", { id: `field-${name}`, className: "field switch" }, input, label, help),
    show(text: string, about: string, isTicked: boolean) {
      [label.textContent, help.textContent, input.checked] = [text, about, isTicked];
    },
  };
}

function switchField(model: Model, { name }: SettingInfo): HTMLElement {
  const box = tickBox(name, (isTicked) => void model.set(name, isTicked ? "true" : ""));
  const implied = paragraph("help caution");
  box.view.append(implied);
  model.watch(() => {
    const isTicked = model.draft.settings[name] === "true";
    box.show(settingName(name), t(`page-setting-${name}.help`), isTicked);
    const { settings, resolved } = model.review;
    const isImplied = settings[name] !== "true" && resolved?.settings[name] === "true";
    implied.textContent = isImplied ? t("page-implied") : "";
  });
  return box.view;
}

function choiceField(model: Model, { name, choices }: SettingInfo): HTMLElement {
  const isAutomatic = AUTOMATIC.includes(name);
  const usual = isAutomatic ? "" : (model.menu.defaults[name] ?? "");
  const pills = new Pills(name, isAutomatic ? ["", ...choices] : choices, (value) => {
    void model.set(name, value === usual ? "" : value);
  });
  const help = helpFor(pills.view, name);
  pills.view.append(help);
  pills.view.id = `field-${name}`;
  if (isAutomatic) pills.view.classList.add("automatic");
  model.watch(() => {
    const { draft, review } = model;
    const settled = name === "players" ? String(review.teams.length) : review.resolved?.settings[name];
    const automatic =
      settled && !draft.settings[name] && !review.settings[name]
        ? t("page-automatic-is", { value: valueName(name, settled) })
        : t("page-automatic");
    const isSetAside = name === "fairness" && draft.settings.mirror === "true";
    const picked = (isSetAside ? settled : draft.settings[name]) ?? usual;
    pills.show(settingName(name), (value) => (value ? valueName(name, value) : automatic), picked);
    pills.view.disabled = isSetAside;
    help.textContent = isSetAside
      ? t("page-mirror-fairness", { level: valueName(name, draft.settings[name] ?? usual) })
      : (find(`page-setting-${name}.${picked || "help"}`) ?? find(`page-setting-${name}.help`) ?? "");
  });
  return pills.view;
}

export function startControls(model: Model): void {
  for (const setting of model.menu.settings) {
    // A setting that index.html has no place for still gets its control.
    const place = document.getElementById(`place-${setting.name}`) ?? byId("rules");
    if (setting.isSwitch) place.append(switchField(model, setting));
    else if (setting.choices.length > 0) place.append(choiceField(model, setting));
  }
  model.watch(() => {
    const { computer, handicap } = model.review.settings;
    byId("place-handicap").hidden =
      !computer && !handicap && !byId("place-handicap").matches(":focus-within");
  });
}
