// The page's words, in the reader's language. The messages are those of output/locales/.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { recall, remember } from "./storage.ts";

/** The page's part of each language's file, by language tag. build.js fills it in. */
declare const LOCALES: Record<string, string>;

const FALLBACK = "en";

const bundles = new Map(
  Object.entries(LOCALES).map(([tag, source]) => {
    // Isolating marks would be copied along with a code or a file's name.
    const bundle = new FluentBundle(tag, { useIsolating: false });
    bundle.addResource(new FluentResource(source));
    return [tag, bundle];
  }),
);
const listeners: (() => void)[] = [];

export const LANGUAGES = [...bundles.keys()];

let current =
  [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])].find(
    (tag): tag is string => typeof tag === "string" && bundles.has(tag),
  ) ?? FALLBACK;

/** The reader's language, as a tag such as `ru`. */
export function language(): string {
  return current;
}

export function setLanguage(tag: string): void {
  current = tag;
  remember("language", tag);
  for (const listener of listeners) listener();
}

export function onLanguage(listener: () => void): void {
  listeners.push(listener);
}

/** A message, or its attribute as `id.attribute`, if the language has it. */
export function find(id: string, args?: Record<string, FluentVariable>, tag = current): string | undefined {
  const [name = "", attribute] = id.split(".");
  const bundle = bundles.get(tag);
  const message = bundle?.getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!bundle || !pattern) return undefined;
  const errors: Error[] = [];
  const text = bundle.formatPattern(pattern, args, errors);
  if (errors.length > 0) console.error(id, ...errors);
  return text;
}

/** A message in the reader's language. Numbers among `args` choose plurals, and are written as the language does. */
export function t(id: string, args?: Record<string, FluentVariable>): string {
  const text = find(id, args);
  if (text === undefined) console.error(`${current}.ftl has no ${id}`);
  return text ?? find(id, args, FALLBACK) ?? id;
}

/** Words the elements that name a message in `data-t`, `data-t-label` or `data-t-placeholder`. */
export function translate(root: ParentNode): void {
  for (const node of root.querySelectorAll<HTMLElement>("[data-t], [data-t-label], [data-t-placeholder]")) {
    const { t: text, tLabel, tPlaceholder } = node.dataset;
    if (text) node.textContent = t(text);
    if (tLabel) node.ariaLabel = t(tLabel);
    if (tPlaceholder) node.setAttribute("placeholder", t(tPlaceholder));
  }
}
