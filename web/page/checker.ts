// The part of the page that checks a dropped map.

import { busy, byId, element, errorView, paragraph, type Child } from "./dom.ts";
import { Engine } from "./engine.ts";
import { acceptFiles, type UserFile } from "./files.ts";
import { Pills } from "./form/pills.ts";
import { veilView } from "./maps/veil.ts";
import { gapsView, verdictView } from "./maps/verdict.ts";
import { valueName } from "./names.ts";
import type { Menu, Settings } from "./types.ts";
import { onLanguage, t } from "./words.ts";

const { ask } = new Engine();

async function judgement(file: UserFile, demands: Settings): Promise<Child[]> {
  try {
    const judged = await ask("check", file.bytes, demands);
    const { name, players, size } = judged;
    return [
      element("h3", {}, name.trim() || file.name),
      paragraph("help", `${file.name} · ${t("page-players", { count: players })} · ${size} × ${size}`),
      ...verdictView(judged),
      gapsView(judged),
      veilView(file, demands, judged, []),
    ];
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return [errorView(t("page-check-refused", { file: file.name, cause }))];
  }
}

export function startChecker(menu: Menu): void {
  const place = byId("checked");
  const levels = menu.settings.find(({ name }) => name === "fairness")?.choices ?? [];
  let [level, asked] = ["", 0];
  let last: UserFile | undefined;

  const check = async (file = last) => {
    const named = (value: string) => (value ? valueName("fairness", value) : t("page-check-promised"));
    pills.show(t("page-check-level"), named, level);
    if (!file) return;
    last = file;
    const turn = ++asked;
    place.replaceChildren(busy(t("page-checking", { file: file.name })));
    const view = await judgement(file, level ? { fairness: level } : {});
    if (turn === asked) place.replaceChildren(...view);
  };
  const pills = new Pills("demanded", ["", ...levels], (picked) => {
    level = picked;
    void check();
  });
  byId("check-level").append(pills.view);
  acceptFiles(byId("map-file", HTMLInputElement), place, menu.largestFile, check);
  onLanguage(() => void check());
  void check();
}
