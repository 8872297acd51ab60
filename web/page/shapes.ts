// Generated from ../src/shapes.rs by `UPDATE_SHAPES=1 cargo test -p h5rmg-web`.

export type Settings = Partial<Record<string, string>>;

export type Outcome = "pass" | "fail" | "undecided";

export type Menu = { release: string, revision: number, settings: Array<SettingInfo>, defaults: Settings, templates: Array<TemplateInfo>, factions: Array<string>, terrains: Array<string>, colours: Array<string>, bannable: Array<Bannable>, largestFile: number, };

export type SettingInfo = { name: string, choices: Array<string>, isSwitch: boolean, };

export type TemplateInfo = { name: string, description: string, players: Array<number>, usualPlayers: number, 
/**
 * Of a file, each with its line.
 */
problems: Array<string>, notes: Array<string>, };

export type Bannable = { ban: string, group: string, name: string, search: Array<string>, isOnlyInMod: boolean, };

export type Sketch = { zones: Array<SketchZone>, links: Array<SketchLink>, };

export type SketchZone = { x: number, y: number, size: number, start: number | null, underground: boolean, };

export type SketchLink = { ends: [number, number], kind: string, };

export type Submitted = { settings: Settings, seed: string, name: string | null, };

export type Resolved = { settings: Settings, seats: Array<Seat>, warnings: Array<string>, };

export type Refusal = { message: string, 
/**
 * `message` is the id of one of the page's own messages.
 */
isId: boolean, setting: string | null, };

export type AboutMap = { fileName: string, seed: string, code: string, codeWarning: string | null, needsTemplate: boolean, checksum: string, seats: Array<Seat>, settings: Settings, warnings: Array<string>, notes: Array<string>, notesWithoutPlaces: Array<string>, judged: Judged, };

export type Seat = { seat: number, colour: string, team: number, faction: string | null, terrain: string, computer: boolean, };

export type Judged = { name: string, size: number, players: number, ok: boolean, outcome: Outcome, demanded: string, sound: boolean | null, level: string | null, balance: string, faultsWithoutPlaces: Array<string>, choices: number, caveats: Array<string>, warnings: Array<string>, gaps: Array<Gap>, details: Spoilers, };

export type Spoilers = { balance: string, faults: Array<string>, doubts: Array<string>, open: Array<string>, };

export type Gap = { measure: string, isCount: boolean, gap: number, limit: number | null, measured: boolean, unsure: boolean, };

export type Pledged = { player: string, pledge: string, secret: string, };

export type Entrant = { player: string, hasSecret: boolean, };
