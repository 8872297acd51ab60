// What passes between the page and its worker. The Rust side's shapes are generated.

import type { EditorCalls } from "./editor/calls.ts";
import type { UserFile } from "./files.ts";
import type {
  AboutMap,
  Judged,
  Menu,
  Refusal,
  Resolved,
  Settings,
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
  resolve(settings: Settings, template?: Bytes): Resolved;
  make(submitted: Submitted, template?: Bytes): Made;
  makeFromCode(code: string, template?: Bytes): Made;
  check(archive: Bytes, demands: Settings): Judged;
  preview(archive: Bytes): Bytes;
  report(archive: Bytes, demands: Settings): string;
  readPreset(bytes: Bytes): Settings;
  writePreset(settings: Settings): string;
}

export interface Call {
  name: keyof Calls;
  args: unknown[];
  language: string;
}

export type Reply = { value: unknown } | { refusal: Refusal } | { crash: string };
