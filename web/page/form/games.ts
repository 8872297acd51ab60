// The ready games.

import { button, byId, element } from "../dom.ts";
import type { Settings } from "../types.ts";
import { t } from "../words.ts";
import { withSeats, without } from "./draft.ts";
import type { Model } from "./model.ts";

interface Game {
  id: string;
  /** Seats by their numbers, and a dash for what parts the sides. */
  emblem: string;
  players: string;
  teams?: string;
  computer?: string;
  rules?: Settings;
}

const GAMES: Game[] = [
  { id: "duel", emblem: "1-2", players: "2" },
  { id: "pairs", emblem: "12-34", players: "4", teams: "2v2" },
  { id: "all", emblem: "1-2-3-4", players: "4" },
  { id: "friends", emblem: "123-45", players: "5", teams: "3v2", computer: "4,5" },
  { id: "league", emblem: "1-2", players: "2", rules: { fairness: "expert", secret: "true" } },
];

function pick(model: Model, { id, players, teams, computer, rules }: Game): Promise<void> {
  const { settings, game } = model.draft;
  // What the last game brought leaves with it, and a handicap leaves with the computer.
  const brought = GAMES.find((each) => each.id === game)?.rules ?? {};
  const leaving = Object.keys(brought).filter((name) => settings[name] === brought[name]);
  const kept = without(settings, computer ? leaving : [...leaving, "handicap"]);
  const draft = { ...model.draft, game: id, settings: without({ ...kept, players, teams, ...rules }, []) };
  return model.replace(withSeats(draft, { computer: computer ?? "none" }), () => `${t(`page-game-${id}`)}.`);
}

function isInForce({ draft, review }: Model, { id, players, teams, computer, rules = {} }: Game): boolean {
  const wanted = Object.entries({ teams, computer, ...rules });
  return (
    draft.game === id &&
    String(review.teams.length) === players &&
    wanted.every(([name, value]) => review.settings[name] === value)
  );
}

function emblemOf({ emblem, computer }: Game, colours: string[]): HTMLElement {
  const marks = emblem.split("").map((mark) => {
    const shape = computer?.includes(mark) ? "seat computer" : "seat";
    return element("i", {
      className: mark === "-" ? "versus" : `${shape} ${colours[Number(mark) - 1] ?? ""}`,
    });
  });
  return element("span", { className: "emblem" }, ...marks);
}

export function startGames(model: Model): void {
  for (const game of GAMES) {
    const card = button("", () => void pick(model, game), { id: `game-${game.id}` });
    const [title, about] = [element("strong"), element("small")];
    card.append(emblemOf(game, model.menu.colours), title, about);
    byId("games").append(card);
    model.watch(() => {
      title.textContent = t(`page-game-${game.id}`);
      about.textContent = t(`page-game-${game.id}.help`);
      card.ariaPressed = String(isInForce(model, game));
    });
  }
}
