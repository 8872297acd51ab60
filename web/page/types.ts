// What passes between the page and its worker. The Rust side's shapes are generated.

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

/** What the worker can be asked. */
export interface Calls {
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
}

export type Reply = { value: unknown } | { refusal: Refusal } | { crash: string };
