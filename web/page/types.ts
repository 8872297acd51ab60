// The shapes that the Rust side in ../src sends and takes.

/** Settings by name, each as the text that its flag takes. */
export type Settings = Partial<Record<string, string>>;

export interface SettingInfo {
  name: string;
  about: string;
  choices: string[];
  isSwitch: boolean;
}

export interface TemplateInfo {
  name: string;
  description: string;
  players: number[];
}

export interface Menu {
  release: string;
  settings: SettingInfo[];
  defaults: Settings;
  templates: TemplateInfo[];
  factions: string[];
  terrains: string[];
  colours: string[];
  bannable: string[];
  largestFile: number;
}

export interface Order {
  settings: Settings;
  seed: string;
  name: string | null;
}

export interface Resolved {
  settings: Settings;
  warnings: string[];
}

export interface Gap {
  measure: string;
  gap: number;
  limit: number | null;
}

export interface Verdict {
  outcome: "pass" | "fail" | "undecided";
  demanded: string;
  sound: boolean | null;
  level: string | null;
  faults: { kind: string; text: string }[];
  unknown: { count: number }[];
  open: string[];
  gaps: Gap[];
  players: unknown[];
  rules: string[];
}

export interface Judged {
  name: string;
  size: number;
  ok: boolean;
  verdict: Verdict;
}

export interface Seat {
  seat: number;
  colour: string;
  team: number;
  faction: string | null;
  terrain: string;
  computer: boolean;
}

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Made {
  bytes: Bytes;
  fileName: string;
  seed: string;
  code: string;
  checksum: string;
  seats: Seat[];
  settings: Settings;
  warnings: string[];
  notes: string[];
  judged: Judged;
}

/** What the worker can be asked. */
export interface Calls {
  menu(): Menu;
  template(fileName: string, bytes: Bytes): TemplateInfo;
  resolve(settings: Settings, template?: Bytes): Resolved;
  make(order: Order, template?: Bytes): Made;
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

export type Reply =
  { value: unknown } | { refusal: { message: string; setting: string | null } } | { crash: string };
