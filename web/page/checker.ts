// The part of the page that checks a dropped map.

import { attempt, byId, element, worded } from "./dom.ts";
import { ask } from "./engine.ts";
import { acceptFiles, type UserFile } from "./files.ts";
import type { Menu, Settings } from "./types.ts";
import { spoilerView, verdictView } from "./verdict.ts";

export function startChecker(menu: Menu): void {
  const [level, place] = [byId("check-level", HTMLSelectElement), byId("checked")];
  const levels = menu.settings.find(({ name }) => name === "fairness")?.choices ?? [];
  level.append(...levels.map((name) => new Option(worded(name), name)));

  let last: UserFile | undefined;
  const check = async (file: UserFile) => {
    last = file;
    const demands: Settings = level.value ? { fairness: level.value } : {};
    const judged = await ask("check", file.bytes, demands).catch((error: unknown) => {
      throw new Error(`cannot open ${file.name}: ${error instanceof Error ? error.message : String(error)}`);
    });
    place.replaceChildren(
      element("h3", {}, judged.name),
      element("p", { className: "help" }, `${file.name}: ${judged.players} players, size ${judged.size}`),
      ...verdictView(judged),
      spoilerView(file, demands),
    );
  };
  acceptFiles(byId("map-file", HTMLInputElement), place, menu.largestFile, check);
  level.addEventListener("change", () => {
    attempt(place, async () => last && check(last));
  });
}
