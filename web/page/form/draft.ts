// What the host has chosen, apart from any control. It holds choices that give no map too.

import { isPackedFile, packed, unpacked, type UserFile } from "../files.ts";
import { hasFields } from "../storage.ts";
import type { Menu, Settings } from "../types.ts";

/** The template setting's value for the dropped file. No built-in template has a dot in its name. */
export const DROPPED = ".file";
export const SEAT_SETTINGS = ["factions", "terrains", "computer"];

const LARGEST_STORED = 700 * 1024;

export const OPEN_SEAT = { faction: "random", terrain: "grass", computer: false };
export type SeatChoice = typeof OPEN_SEAT;

export interface Draft {
  /** Only what was chosen, and none of `SEAT_SETTINGS`. */
  settings: Settings;
  /** Every seat that a map can have, so that fewer players lose no choice. */
  seats: SeatChoice[];
  isNative: boolean;
  file?: UserFile;
  name: string;
  seed: string;
  /** The seed comes from the joint draw. */
  isDrawn: boolean;
  /** The ready game that was last picked. */
  game: string;
}

export function blank(menu: Menu): Draft {
  const seats = menu.colours.map(() => OPEN_SEAT);
  return { settings: {}, seats, isNative: false, name: "", seed: "", isDrawn: false, game: "duel" };
}

export function without(settings: Settings, names: string[]): Settings {
  return Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => value !== undefined && !names.includes(name)),
  );
}

/** The choices as the library takes them. Lists that say nothing are left out. */
export function chosen({ settings, seats, isNative, file }: Draft, players: number): Settings {
  const taken = seats.slice(0, players);
  const listed = (key: "faction" | "terrain") =>
    taken.some((seat) => seat[key] !== OPEN_SEAT[key]) ? taken.map((seat) => seat[key]).join() : undefined;
  const all = {
    ...settings,
    template: settings.template === DROPPED ? file?.name : settings.template,
    // A mirror brings its own fairness. The choice is back when the mirror is unticked.
    fairness: settings.mirror === "true" ? undefined : settings.fairness,
    factions: listed("faction"),
    terrains: isNative ? "native" : listed("terrain"),
    computer: taken.flatMap(({ computer }, seat) => (computer ? [seat + 1] : [])).join() || undefined,
  };
  return without(all, []);
}

/** The draft with the seats' lists that `settings` has, in the library's spelling. */
export function withSeats(draft: Draft, { factions, terrains, computer }: Settings): Draft {
  const item = (list: string, seat: number) => (list === "lobby" ? undefined : list.split(",")[seat]);
  const isNative = terrains === undefined ? draft.isNative : terrains === "native";
  const seats = draft.seats.map((old, seat) => ({
    faction: factions ? (item(factions, seat) ?? OPEN_SEAT.faction) : old.faction,
    terrain: terrains && !isNative ? (item(terrains, seat) ?? OPEN_SEAT.terrain) : old.terrain,
    computer: computer ? computer.split(",").includes(String(seat + 1)) : old.computer,
  }));
  return { ...draft, seats, isNative };
}

export function toStored(draft: Draft): unknown {
  return { ...draft, file: draft.file && packed(draft.file, LARGEST_STORED) };
}

/** Undefined unless it is a draft that the controls can show. */
export function fromStored(menu: Menu, stored: unknown): Draft | undefined {
  if (!hasFields(stored, blank(menu))) return undefined;
  const { settings, seats } = stored;
  const file: unknown = stored.file;
  const isSeat = (seat: unknown) =>
    hasFields(seat, OPEN_SEAT) &&
    [OPEN_SEAT.faction, ...menu.factions].includes(seat.faction) &&
    menu.terrains.includes(seat.terrain);
  const isSetting = ([name, value]: [string, unknown]) => {
    const known = menu.settings.find((setting) => setting.name === name);
    if (!known || typeof value !== "string" || SEAT_SETTINGS.includes(name)) return false;
    if (known.isSwitch) return value === "true" || value === "false";
    return known.choices.length === 0 || known.choices.includes(value);
  };
  const isWhole =
    Array.isArray(seats) &&
    seats.length === menu.colours.length &&
    seats.every(isSeat) &&
    Object.entries(settings).every(isSetting) &&
    (settings.template !== DROPPED || isPackedFile(file));
  return isWhole ? { ...stored, file: isPackedFile(file) ? unpacked(file) : undefined } : undefined;
}
