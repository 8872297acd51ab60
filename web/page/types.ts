// What passes between the page and its worker. The Rust side's shapes are generated.

import type { EditorCalls } from "./editor/calls.ts";
import type { UserFile } from "./files.ts";
import type {
  AboutMap,
  Entrant,
  Judged,
  Menu,
  Pledged,
  Refusal,
  Resolved,
  Settings,
  Sketch,
  Submitted,
  TemplateInfo,
} from "./shapes.ts";

export type * from "./shapes.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

export type Made = AboutMap & { bytes: Bytes };

/** What the rest of the page does for the template editor. */
export interface EditorHost {
  /** In the reader's language. */
  menu(): Menu;
  /** The template of the host's form: a file, or the name of a built-in one, or `random`. */
  chosenTemplate(): UserFile | string;
  /** Chooses the file in the host's form and turns to it. It rejects if the library refuses the file. */
  useTemplate(file: UserFile): Promise<void>;
}

/** What the worker can be asked. */
export type Calls = HostCalls & EditorCalls;

export interface HostCalls {
  menu(): Menu;
  template(fileName: string, bytes: Bytes): TemplateInfo;
  /** A template's graph, for the players and teams of `settings` if it suits them. */
  sketch(settings: Settings, template?: UserFile): Sketch | null;
  /** Each seat's team, or 0 for none. It answers even if the settings give no map. */
  seating(settings: Settings, template?: UserFile): number[];
  resolve(submitted: Submitted, template?: UserFile): Resolved;
  make(submitted: Submitted, template?: UserFile): Made;
  /** `text` may have other words round the code. */
  makeFromCode(text: string, template?: UserFile): Made;
  check(archive: Bytes, demands: Settings): Judged;
  preview(archive: Bytes): Bytes;
  report(archive: Bytes, demands: Settings): string;
  play(archive: Bytes): string;
  readPreset(bytes: Bytes): Settings;
  writePreset(settings: Settings): string;
  overlay(upper: Settings, lower: Settings): Settings;
  newSecret(player: string, random: Bytes): Pledged;
  rollCall(chat: string): Entrant[];
  hasPledge(chat: string, pledge: string): boolean;
  drawnSeed(chat: string, number: string): string;
  codeSeed(text: string): string;
}

export interface Call {
  name: keyof Calls;
  args: unknown[];
  language: string;
}

export type Reply = { value: unknown } | { refusal: Refusal } | { crash: string };
