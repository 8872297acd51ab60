// The template editor.

import { busy, complain, element } from "../dom.ts";
import { ask } from "../engine.ts";
import { dismiss, tell } from "../notice.ts";
import type { EditorHost } from "../types.ts";
import { onLanguage, t } from "../words.ts";
import { Actions } from "./actions.ts";
import { BatchView } from "./batch.ts";
import { board } from "./board.ts";
import { type Draft, drafts, isStorageDamaged } from "./drafts.ts";
import { RANDOM, draftOf, showOpener } from "./opener.ts";
import { Panel } from "./panel.ts";
import { SampleView } from "./sample.ts";
import { settings } from "./settings.ts";
import { type News, Store } from "./store.ts";
import { task } from "./tasks.ts";
import { toolbar } from "./toolbar.ts";

/** What a newcomer is shown, unless the host has chosen a template. */
const EXAMPLE = "frontier";

export function mountEditor(root: HTMLElement, host: EditorHost): void {
  root.classList.add("ed");
  root.replaceChildren(busy(t("editor-loading")));
  start(root, host).catch(complain.bind(null, root));
}

async function start(root: HTMLElement, host: EditorHost): Promise<void> {
  const store = await firstStore(host, (isBusy) => (root.dataset.reviewing = String(isBusy)));
  const batch = new BatchView(store);
  let views = assemble(root, store, host, batch);
  store.listen((news) => {
    if (news !== "selected" && !root.hidden) dismiss();
    views.show(news);
  });
  const reword = async () => {
    store.format = await ask("editorFormat");
    store.refresh();
    await store.settled();
    views.close();
    views = assemble(root, store, host, batch);
  };
  onLanguage(task(reword));
  for (const kind of ["change", "focusout"]) root.addEventListener(kind, store.endGesture.bind(store));
  document.addEventListener("keydown", (event) => {
    if (!root.hidden && !document.querySelector("dialog[open]")) views.shortcut(event);
  });
  root.addEventListener("drop", (event) => {
    const files = event.dataTransfer?.files;
    if (event.defaultPrevented || !files?.length) return;
    event.preventDefault();
    root.querySelector("dialog")?.close();
    showOpener(root, store, host, files);
  });
  window.addEventListener("beforeunload", (event) => {
    if ((!store.isKept && store.draft.isEdited) || store.unkept.size > 0) event.preventDefault();
  });
}

/** With the latest draft, if there is one that can be read. */
async function firstStore(host: EditorHost, onBusy: (isBusy: boolean) => void): Promise<Store> {
  const format = await ask("editorFormat");
  const storeOf = async (draft: Draft) =>
    new Store(format, draft, await ask("editorReview", draft.template), onBusy);
  const [[latest], isDamaged, chosen] = [drafts(), isStorageDamaged(), host.chosenTemplate()];
  const restored = latest && (await storeOf(latest).catch(() => undefined));
  if (isDamaged || (latest && !restored)) tell(() => t("editor-damaged-draft"));
  return (
    restored ?? storeOf(await draftOf(chosen === RANDOM ? EXAMPLE : chosen).catch(() => draftOf(EXAMPLE)))
  );
}

/** Builds all that is seen, in the reader's language. */
function assemble(root: HTMLElement, store: Store, host: EditorHost, batch: BatchView) {
  const actions = new Actions(store);
  const bar = toolbar(root, store, host);
  const panel = new Panel(store, actions);
  const canvas = board(store, actions, panel, host.menu().colours);
  const game = settings(store, host.menu());
  const sample = new SampleView(store, game.node);
  batch.translate();
  const trials = element("div", { className: "ed-trials" }, sample.node, batch.node);
  root.replaceChildren(bar.node, element("div", { className: "ed-desk" }, canvas.node, panel.node, trials));
  const show = (news: News) => {
    for (const view of [bar, canvas, panel, game, sample, batch]) view.show(news);
  };
  show("opened");
  return { show, shortcut: bar.shortcut, close: sample.close.bind(sample) };
}
