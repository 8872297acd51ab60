// The list of line-ups.

import { byId, element, fill } from "../dom.ts";
import { settingName, valueName } from "../names.ts";
import type { Model } from "./model.ts";

/** Every way to split the players into teams, each with its largest team first. */
function splits(players: number, largest = players): number[][] {
  if (players === 0) return [[]];
  const firsts = Array.from({ length: Math.min(players, largest) }, (_, less) => less + 1);
  return firsts.flatMap((first) => splits(players - first, first).map((rest) => [first, ...rest]));
}

/** Even teams come first. Uneven ones come both ways round, since the first seats go to the first team. */
function lineUps(players: number): string[] {
  const isUneven = (teams: number[]) => Number(teams[0] !== teams.at(-1));
  return splits(players)
    .filter((teams) => teams.length > 1 && teams.length < players)
    .sort((a, b) => isUneven(a) - isUneven(b) || a.length - b.length)
    .flatMap((teams) => [teams.join("v"), teams.reverse().join("v")]);
}

export function startTeams(model: Model): void {
  const list = element("select", { id: "setting-teams", name: "teams" });
  const label = element("label", { htmlFor: list.id });
  byId("place-teams").append(element("div", { id: "field-teams", className: "field" }, label, list));
  list.addEventListener("change", () => {
    // Where the teams alone say how many play, that number must outlast them.
    const players = model.draft.settings.teams && String(model.review.teams.length);
    if (list.value === "none" && players && !model.draft.settings.players) void model.set("players", players);
    void model.set("teams", list.value === "none" ? "" : list.value);
  });
  model.watch(() => {
    // A line-up that does not suit the players stays, and the library says what is wrong.
    const picked = model.draft.settings.teams ?? "none";
    const offered = new Set(["none", ...lineUps(model.review.teams.length), picked]);
    label.textContent = settingName("teams");
    fill(list, ...[...offered].map((lineUp) => new Option(valueName("teams", lineUp), lineUp)));
    list.value = picked;
  });
}
