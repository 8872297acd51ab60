// What the sample and the batch are made from.

import type { Settings } from "../types.ts";
import { settingsOf } from "./game.ts";
import { asText, substance } from "./model.ts";
import type { Review } from "./shapes.ts";
import type { Store } from "./store.ts";

export interface Trial {
  file: string;
  settings: Settings;
  isSound: boolean;
  /** Equal for two trials that give the same maps. */
  identity: string;
}

export function trialOf({ scene: { template, review }, draft }: Store): Trial {
  const settings = settingsOf(draft.game, review);
  const identity = substance(template) + JSON.stringify(settings);
  return { file: review.text, settings, isSound: review.problems.length === 0, identity };
}

/** Safe on every system and in every shell. */
export function fileNameOf(review: Review): string {
  const words = asText(review.heading.keys.name).match(/[\p{L}\p{N}_]+/gu) ?? ["template"];
  return `${words.join("-")}.toml`;
}
