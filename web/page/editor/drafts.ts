// The templates that are being worked on, kept in the browser.

import { recall, remember } from "../storage.ts";
import { type Game, usualGame } from "./game.ts";
import type { Entry, Opened } from "./shapes.ts";

const KEY = "editor-drafts";

export interface Draft extends Opened {
  id: string;
  /** When it was last stored, in milliseconds since 1970. */
  time: number;
  /** One that is not gives way to the next that is opened. */
  isEdited: boolean;
  game: Game;
}

export function newDraft(opened: Opened): Draft {
  return { ...opened, id: newId(), time: 0, isEdited: false, game: usualGame() };
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** The library checks the template itself when the draft is opened. */
function isDraft(stored: unknown): stored is Draft {
  const { id, time, template, game } = (stored ?? {}) as Partial<
    Record<keyof Draft, Record<string, unknown>>
  >;
  const heading = template?.heading as Partial<Entry> | null | undefined;
  const hasTemplate = Array.isArray(template?.zones) && heading?.keys instanceof Object;
  const hasGame = typeof game?.seed === "number" && game.settings instanceof Object;
  return typeof id === "string" && typeof time === "number" && hasTemplate && hasGame;
}

/** It is read anew each time, since another tab may have changed it. What is no draft is left where it is. */
function stored(): unknown[] {
  const all = recall(KEY);
  return Array.isArray(all) ? all : [];
}

/** The latest first. */
export function drafts(): Draft[] {
  return stored().filter(isDraft);
}

export function isStorageDamaged(): boolean {
  const all = recall(KEY);
  return all !== undefined && !(Array.isArray(all) && all.every(isDraft));
}

/** Whether the browser took it. If another tab has stored the same draft meanwhile, both versions are kept. */
export function keep(draft: Draft): boolean {
  if (drafts().some(({ id, time }) => id === draft.id && time !== draft.time)) draft.id = newId();
  const others = stored().filter((other) => !isDraft(other) || (other.id !== draft.id && other.isEdited));
  const time = Date.now();
  const isKept = remember(KEY, [{ ...draft, time }, ...others]);
  if (isKept) draft.time = time;
  return isKept;
}

export function discard({ id }: Draft): void {
  remember(
    KEY,
    stored().filter((other) => !isDraft(other) || other.id !== id),
  );
}

/** Takes back a discard. */
export function restore(draft: Draft): void {
  remember(KEY, [...stored(), draft]);
}
