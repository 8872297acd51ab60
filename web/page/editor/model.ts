// Reading a template's parts, and the edits that keep its links whole. What is a mistake is the library's to say.

import type { End, Entry, Part, Problem, Review, Template, Value } from "./shapes.ts";

/** A zone's place in the first player's wedge: how far round, in wedges, and how far out. */
export type Place = [turn: number, radius: number];

export const HEADING: Part = { kind: "heading", index: 0 };

export function isSame(one: Part, other: Part): boolean {
  return one.kind === other.kind && one.index === other.index;
}

export function entryOf(template: Template, { kind, index }: Part): Entry | undefined {
  if (kind === "heading") return template.heading;
  return (kind === "zone" ? template.zones : template.links)[index]?.entry;
}

/** What the part's keys come to, defaults included. */
export function inEffect(review: Review, { kind, index }: Part): Partial<Entry["keys"]> {
  return (
    (kind === "heading" ? review.heading : review[kind === "zone" ? "zones" : "links"][index])?.keys ?? {}
  );
}

export function problemsOf(review: Review, part: Part): Problem[] {
  return review.problems.filter((problem) => isSame(problem.part, part));
}

export function asNumber(value: Value | undefined): number {
  return typeof value === "number" ? value : 0;
}

export function asText(value: Value | undefined): string {
  return value === undefined ? "" : String(value);
}

export function asList(value: Value | undefined): Value[] {
  return Array.isArray(value) ? value : [];
}

export function zoneName(template: Template, zone: number): string {
  return asText(template.zones[zone]?.entry.keys.name);
}

export function setKey(entry: Entry, key: string, value: Value | undefined): void {
  if (value === undefined) Reflect.deleteProperty(entry.keys, key);
  else entry.keys[key] = value;
}

/** A start, and nothing else. */
export function blank(startName: string): Template {
  const start = { entry: { keys: { name: startName, start: true }, comment: "" }, at: null };
  return { heading: { keys: {}, comment: "" }, zones: [start], links: [] };
}

/** The zone gets a number after its name if that is taken. */
export function addZone(template: Template, keys: Entry["keys"], at: Place): Part {
  const names = template.zones.map((_, zone) => zoneName(template, zone).toLowerCase());
  const wanted = asText(keys.name);
  let name = wanted;
  for (let number = 2; names.includes(name.toLowerCase()); number++) {
    name = `${wanted.replace(/\s*\d+$/, "")} ${number}`.trim();
  }
  return {
    kind: "zone",
    index: template.zones.push({ entry: { keys: { ...keys, name }, comment: "" }, at }) - 1,
  };
}

export function addLink(template: Template, ends: [End, End]): Part {
  return { kind: "link", index: template.links.push({ entry: { keys: {}, comment: "" }, ends }) - 1 };
}

/** A zone takes its links with it. */
export function remove(template: Template, { kind, index }: Part): void {
  if (kind === "link") template.links.splice(index, 1);
  if (kind !== "zone") return;
  template.zones.splice(index, 1);
  template.links = template.links.filter(({ ends }) => ends.every(({ zone }) => zone !== index));
  for (const end of template.links.flatMap(({ ends }) => ends)) if (end.zone > index) end.zone--;
}

/** The same for two templates that differ only in how they are drawn or commented. */
export function substance({ heading, zones, links }: Template): string {
  const keys = [heading, ...[...zones, ...links].map(({ entry }) => entry)].map((entry) => entry.keys);
  return JSON.stringify([keys, links.map(({ ends }) => ends)]);
}
