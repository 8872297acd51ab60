// The window from which a file, a draft or a built-in template is opened.

import { attempt, element } from "../dom.ts";
import { ask } from "../engine.ts";
import { type UserFile, acceptFiles } from "../files.ts";
import { sketchOf } from "../form/sketch.ts";
import type { EditorHost } from "../types.ts";
import { language, t } from "../words.ts";
import { showDialog } from "./dialog.ts";
import { type Draft, discard, drafts, newDraft, restore } from "./drafts.ts";
import { asText } from "./model.ts";
import type { Store } from "./store.ts";
import { button } from "./svg.ts";
import { tellFailure } from "./tasks.ts";

export const RANDOM = "random";

export async function draftOf(source: UserFile | string): Promise<Draft> {
  if (typeof source !== "string") return newDraft(await ask("editorOpen", source.name, source.bytes));
  const [seed = 1] = crypto.getRandomValues(new Uint32Array(1));
  return newDraft(await ask("editorBuiltIn", { template: source }, seed));
}

function tile(name: string, about: string, open: () => void): HTMLElement {
  const made = Object.assign(button(name, open), { className: "ed-tile" });
  made.append(element("small", {}, about));
  return made;
}

/** One at a time, so that a choice need not wait for them all. */
async function illustrate(tiles: [name: string, tile: HTMLElement][], colours: string[]): Promise<void> {
  const frames = tiles.map(([template, tile]) => {
    const frame = element("span", { className: "sketch" });
    tile.append(frame);
    return { template, frame };
  });
  for (const { template, frame } of frames) {
    if (frame.isConnected) frame.append(await sketchOf({ template }, colours));
  }
}

/** Files that were `dropped` on the editor are taken as if they were chosen here. */
export function showOpener(parent: HTMLElement, store: Store, host: EditorHost, dropped?: FileList): void {
  const messages = element("div");
  const open = async (draft: Draft | Promise<Draft>) => {
    await store.open(await draft);
    dialog.close();
  };
  const opening = (get: () => Draft | Promise<Draft>) => () => {
    attempt(messages, () => open(get()));
  };
  const { templates, largestFile, colours } = host.menu();
  const input = element("input", { type: "file", id: "editor-file" });
  const drop = element(
    "label",
    { className: "drop" },
    input,
    t("editor-drop"),
    element("small", {}, t("editor-drop.kinds")),
  );
  acceptFiles(input, messages, largestFile, (file) => open(draftOf(file)));

  const builtIn = [
    { name: RANDOM, description: t("editor-random") },
    ...templates.filter(({ name }) => name !== RANDOM),
  ];
  const named = builtIn.map(({ name, description }): [string, HTMLElement] => {
    const openIt = opening(() => draftOf(name));
    return [name, tile(name, description, openIt)];
  });
  const tiles = named.map(([, it]) => it);
  const chosen = host.chosenTemplate();
  if (typeof chosen !== "string")
    tiles.unshift(
      tile(
        chosen.name,
        t("editor-hosted"),
        opening(() => draftOf(chosen)),
      ),
    );
  const unkept = [...store.unkept];
  const others = [
    ...unkept,
    ...drafts().filter(({ id }) => ![store.draft, ...unkept].some((it) => it.id === id)),
  ];
  const rows = others.map((draft) =>
    draftRow(
      draft,
      opening(() => draft),
      unkept.includes(draft),
    ),
  );
  const section = (title: string, id: string, items: HTMLElement[]) =>
    items.length > 0
      ? [element("h3", {}, t(title)), element("div", { className: "ed-tiles", id }, ...items)]
      : [];
  const dialog = showDialog(
    parent,
    t("editor-open.title"),
    element("p", { className: "help" }, t("editor-open.help")),
    drop,
    messages,
    ...section("editor-drafts", "editor-drafts", rows),
    ...section("editor-built-in", "editor-built-in", tiles),
  );
  illustrate(named, colours).catch(tellFailure);
  if (dropped) Object.assign(input, { files: dropped }).dispatchEvent(new Event("change"));
}

function draftRow(draft: Draft, open: () => void, isUnkept: boolean): HTMLElement {
  const { heading, zones } = draft.template;
  const name = asText(heading.keys.name) || t("editor-unnamed");
  const time = new Date(draft.time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const opener = tile(
    name,
    isUnkept ? t("editor-unkept") : t("editor-draft", { count: zones.length, time }),
    open,
  );
  const toggle = button(t("editor-discard"), () => {
    const isDiscarded = opener.ariaDisabled === "true";
    (isDiscarded ? restore : discard)(draft);
    opener.ariaDisabled = String(!isDiscarded);
    toggle.textContent = t(isDiscarded ? "editor-discard" : "editor-restore");
  });
  Object.assign(toggle, { className: "ed-plain", hidden: isUnkept });
  return element("div", { className: "ed-draft" }, opener, toggle);
}
