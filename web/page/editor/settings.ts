// The host's settings that the sample and the batch are made with.

import { element } from "../dom.ts";
import { settingName, valueName } from "../names.ts";
import type { Menu } from "../types.ts";
import { t } from "../words.ts";
import type { View } from "./board.ts";
import type { Store } from "./store.ts";

const OFFERED = ["size", "fairness", "monsters"];

export function settings(store: Store, menu: Menu): View {
  const selects = menu.settings
    .filter(({ name }) => OFFERED.includes(name))
    .map(({ name, choices }) => {
      const options = choices.map((choice) => new Option(valueName(name, choice), choice));
      const select = element(
        "select",
        { id: `editor-setting-${name}` },
        new Option(t("editor-usual"), ""),
        ...options,
      );
      select.addEventListener("change", () => {
        const all = Object.entries({ ...store.draft.game.settings, [name]: select.value });
        store.setGame({ settings: Object.fromEntries(all.filter(([, value]) => value)) });
      });
      const label = element("label", { htmlFor: select.id }, settingName(name));
      return { name, select, node: element("div", { className: "ed-setting" }, label, select) };
    });
  const node = element(
    "details",
    {},
    element("summary", {}, t("editor-setting")),
    ...selects.map((it) => it.node),
  );
  return {
    node,
    show(news) {
      for (const { name, select } of selects) select.value = store.draft.game.settings[name] ?? "";
      if (news === "opened") node.open ||= selects.some(({ select }) => select.value);
    },
  };
}
