// The game that a template is drawn and tried for.

import type { Settings } from "../types.ts";
import { asList, asNumber } from "./model.ts";
import type { Review } from "./shapes.ts";

/** Teams of one are no teams. */
export interface LineUp {
  players: number;
  teamSize: number;
}

export interface Game {
  /** Null follows the template. */
  lineUp: LineUp | null;
  /** Those that the designer chose, besides the players and teams. */
  settings: Settings;
  seed: number;
}

export function usualGame(): Game {
  return { lineUp: null, settings: {}, seed: 1 };
}

export function isWholeMap(review: Review): boolean {
  return review.heading.keys.whole_map === true;
}

/** Each count of players that the template allows, alone and in equal teams. */
export function lineUps(review: Review): LineUp[] {
  return asList(review.heading.keys.players)
    .map(asNumber)
    .flatMap((players) =>
      Array.from({ length: Math.floor(players / 2) }, (_, less) => ({ players, teamSize: less + 1 })),
    )
    .filter(({ players, teamSize }) => players % teamSize === 0);
}

/** A whole map's usual players depend on its symmetry, so they are left to the library. */
export function lineUpOf(game: Game, review: Review): LineUp | undefined {
  if (game.lineUp || isWholeMap(review)) return game.lineUp ?? undefined;
  const hasTeamZones = review.zones.some(({ keys }) => keys.per === "team");
  return lineUps(review).find(({ teamSize }) => hasTeamZones && teamSize > 1) ?? lineUps(review)[0];
}

/** As `2v2`. */
export function teamsOf({ players, teamSize }: LineUp): string {
  return Array.from({ length: players / teamSize }, () => teamSize).join("v");
}

export function settingsOf(game: Game, review: Review): Settings {
  const lineUp = lineUpOf(game, review);
  if (!lineUp) return game.settings;
  const seats = lineUp.teamSize > 1 ? { teams: teamsOf(lineUp) } : { players: String(lineUp.players) };
  return { ...seats, ...game.settings };
}
