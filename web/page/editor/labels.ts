// What the editor calls keys, values, zones and links. A key or value without a message goes by its own name.

import { capitalised } from "../dom.ts";
import { find, language, t } from "../words.ts";
import { asText, zoneName } from "./model.ts";
import type { End, Part, PartKind, Problem, Template, Word } from "./shapes.ts";

/** As it stands in a message's id. */
function slug(name: string): string {
  return name.replaceAll(/[_ ]/g, "-");
}

export function keyLabel(kind: PartKind, key: string): string {
  return find(`editor-key-${kind}-${slug(key)}`) ?? capitalised(key.replaceAll("_", " "));
}

export function keyHelp(kind: PartKind, key: string): string {
  return find(`editor-key-${kind}-${slug(key)}.help`) ?? "";
}

export function wordLabel(vocabulary: string, { value, name }: Pick<Word, "value"> & Partial<Word>): string {
  const text = asText(value);
  // A number in a name, as in `guild_2`, is its message's argument.
  const number = /\d+/.exec(text)?.[0];
  const id = slug(text.replace(/\d+/, "n"));
  return find(`editor-word-${vocabulary}.${id}`, { number: Number(number) }) ?? capitalised(name ?? text);
}

export function endLabel(template: Template, { zone, next }: End): string {
  const name = zoneName(template, zone);
  return next ? t("editor-next-zone", { name }) : name;
}

export function partLabel(template: Template, { kind, index }: Part): string {
  if (kind === "zone") return t("editor-zone-named", { name: zoneName(template, index) });
  const [from, to] = template.links[index]?.ends.map((end) => endLabel(template, end)) ?? [];
  return kind === "link" ? t("editor-link-named", { from: from ?? "", to: to ?? "" }) : t("editor-template");
}

export function problemText({ message, fix }: Problem): string {
  return [message, fix].map((text) => capitalised(text).replace(/(?<![.?])$/, ".")).join(" ");
}

/** Short enough for the canvas. */
export function figure(number: number): string {
  return number.toLocaleString(language(), { maximumFractionDigits: number < 10 ? 1 : 0 });
}
