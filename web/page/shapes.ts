// Generated from ../src/shapes.rs by `UPDATE_SHAPES=1 cargo test -p h5rmg-web`.

export type Settings = Partial<Record<string, string>>;

export type Outcome = "pass" | "fail" | "undecided";

export type Menu = { release: string, settings: Array<SettingInfo>, defaults: Settings, templates: Array<TemplateInfo>, factions: Array<string>, terrains: Array<string>, colours: Array<string>, bannable: Array<string>, largestFile: number, };

export type SettingInfo = { name: string, about: string, choices: Array<string>, isSwitch: boolean, };

export type TemplateInfo = { name: string, description: string, players: Array<number>, };

export type Submitted = { settings: Settings, seed: string, name: string | null, };

export type Resolved = { settings: Settings, warnings: Array<string>, };

export type Refusal = { message: string, setting: string | null, };

export type AboutMap = { fileName: string, seed: string, code: string, codeWarning: string | null, checksum: string, seats: Array<Seat>, settings: Settings, warnings: Array<string>, notes: Array<string>, judged: Judged, };

export type Seat = { seat: number, colour: string, team: number, faction: string | null, terrain: string, computer: boolean, };

export type Judged = { name: string, size: number, players: number, ok: boolean, outcome: Outcome, demanded: string, sound: boolean | null, level: string | null, balance: string, faults: Array<string>, doubts: Array<string>, choices: number, open: Array<string>, unjudged: Array<string>, caveats: Array<string>, gaps: Array<Gap>, };

export type Gap = { measure: string, isCount: boolean, gap: number, limit: number | null, measured: boolean, unsure: boolean, };
