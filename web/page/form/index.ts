// The host's form.

import { byId } from "../dom.ts";
import { phrases } from "../names.ts";
import { t } from "../words.ts";
import { startAdvice } from "./advice.ts";
import { startBans } from "./bans.ts";
import { startControls } from "./controls.ts";
import { blank } from "./draft.ts";
import { startGames } from "./games.ts";
import { startIdentity } from "./identity.ts";
import type { Model } from "./model.ts";
import { startPresets } from "./presets.ts";
import { startSeats } from "./seats.ts";
import { startTeams } from "./teams.ts";
import { startTemplates } from "./templates.ts";

/** A closed fold names the choices inside it, so that none is in force unseen. */
function summarise(model: Model, fold: Element): void {
  const { menu, draft, review } = model;
  const holds = (name: string) => fold.contains(document.getElementById(`field-${name}`));
  const lines = [
    holds("name") && draft.name.trim() && `${t("page-name")}: ${draft.name}`,
    holds("seed") && review.submitted.seed && `${t("page-seed")}: ${review.submitted.seed}`,
    holds("draw") && draft.isDrawn && t("page-from-draw"),
    phrases(menu, review.settings, Object.keys(review.settings).filter(holds)),
  ];
  fold.querySelector("summary small")?.replaceChildren(lines.filter(Boolean).join(" · "));
}

export function startForm(model: Model): void {
  const parts = [startGames, startControls, startTeams, startSeats, startTemplates, startBans, startIdentity];
  for (const start of [...parts, startPresets, startAdvice]) start(model);
  model.watch(() => {
    for (const fold of document.querySelectorAll(".fold")) summarise(model, fold);
    byId("settings").ariaBusy = String(model.isReviewing);
  });
  byId("reset").addEventListener("click", () => {
    void model.replace(blank(model.menu), () => t("page-was-reset"));
  });
}
