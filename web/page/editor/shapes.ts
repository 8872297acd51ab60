// Generated from ../../src/editor_shapes.rs by `UPDATE_SHAPES=1 cargo test -p h5rmg-web`.

export type Value = boolean | number | string | Array<Value>;

export type Entry = { keys: { [key in string]: Value }, comment: string, };

export type Zone = { entry: Entry, at: [number, number] | null, };

export type End = { zone: number, next: boolean, };

export type Link = { entry: Entry, ends: [End, End], };

export type Template = { heading: Entry, zones: Array<Zone>, links: Array<Link>, };

export type Opened = { template: Template, 
/**
 * By language, if the file was imported.
 */
importNotes: { [key in string]: Array<string> } | null, };

export type PartKind = "heading" | "zone" | "link";

export type Part = { kind: PartKind, index: number, };

export type Problem = { part: Part, key: string | null, message: string, fix: string, };

export type Review = { text: string, problems: Array<Problem>, heading: Entry, zones: Array<Entry>, links: Array<Entry>, };

export type Format = { heading: Array<Key>, zone: Array<Key>, link: Array<Key>, mostZones: number, mostLinks: number, };

export type Key = { name: string, group: string, input: Input, };

export type Input = { "kind": "flag" } | { "kind": "text", most: number, } | { "kind": "number", least: number, most: number, step: number, } | { "kind": "choice", vocabulary: string, words: Array<Word>, } | { "kind": "list", vocabulary: string, words: Array<Word>, repeats: boolean, } | { "kind": "players", counts: Array<number>, };

export type Word = { value: Value, name: string | null, category: string | null, };

export type AboutSample = { fileName: string, checksum: string, size: number, players: number, notes: Array<string>, };

export type Findings = { made: number, failed: number, failedSeed: number | null, fairness: string, meanAttempts: number, favouredSide: string | null, games: Games | null, };

export type Games = { weeks: number, medianGap: number | null, worstGap: number | null, worstSeed: number | null, stuck: number, stuckSeed: number | null, leavesHome: number | null, meetingDay: number | null, level: number, army: number, };
