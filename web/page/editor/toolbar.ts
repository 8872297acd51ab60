// What is done with the template as a whole: opening, undoing, saving and hosting it.

import { element, list } from "../dom.ts";
import { download } from "../files.ts";
import type { EditorHost } from "../types.ts";
import { language, t } from "../words.ts";
import type { View } from "./board.ts";
import { showDialog } from "./dialog.ts";
import { newDraft } from "./drafts.ts";
import { letterOf } from "./keyboard.ts";
import { blank } from "./model.ts";
import { showOpener } from "./opener.ts";
import type { Store } from "./store.ts";
import { button, iconButton } from "./svg.ts";
import { task } from "./tasks.ts";
import { fileNameOf } from "./trial.ts";

export interface Toolbar extends View {
  shortcut: (event: KeyboardEvent) => void;
}

export function toolbar(root: HTMLElement, store: Store, host: EditorHost): Toolbar {
  const save = task(async () => {
    const { review } = await store.settled();
    download(fileNameOf(review), review.text);
    if (review.problems.length > 0) throw new Error(t("editor-saved-faulty"));
  });
  const useForHosting = task(async () => {
    const { review } = await store.settled();
    if (review.problems.length > 0) throw new Error(t("editor-host-faulty"));
    await host.useTemplate({ name: fileNameOf(review), bytes: new TextEncoder().encode(review.text) });
  });
  const startAnew = task(() =>
    store.open(newDraft({ template: blank(t("editor-name-start")), importNotes: null })),
  );
  const showText = task(async () => {
    const { review } = await store.settled();
    showDialog(root, fileNameOf(review), element("pre", { tabIndex: 0 }, review.text));
  });
  const undo = iconButton(t("editor-undo"), store.undo.bind(store), "undo");
  const redo = iconButton(t("editor-redo"), store.redo.bind(store), "redo");
  const name = element("strong", { className: "ed-title", id: "editor-name" });
  const bar = element(
    "div",
    { className: "ed-row ed-bar" },
    element(
      "div",
      { className: "ed-row" },
      button(t("editor-new"), startAnew, "file"),
      button(t("editor-open"), showOpener.bind(null, root, store, host, undefined), "folder"),
      undo,
      redo,
    ),
    name,
    element(
      "div",
      { className: "ed-row" },
      button(t("editor-text"), showText),
      button(t("editor-save"), save, "save"),
      Object.assign(button(t("editor-host"), useForHosting), { className: "main" }),
    ),
  );
  const unkept = element("p", { className: "ed-bad", role: "status" });
  const notes = element("div", { id: "editor-notes" });
  return {
    node: element("div", { className: "ed-top" }, bar, unkept, notes),
    show(news) {
      undo.ariaDisabled = String(!store.canUndo);
      redo.ariaDisabled = String(!store.canRedo);
      name.textContent = fileNameOf(store.scene.review);
      const warning = store.isKept ? "" : t("editor-not-kept");
      if (unkept.textContent !== warning) unkept.textContent = warning;
      if (news === "opened") notes.replaceChildren(notesOn(store));
    },
    shortcut(event) {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      const actions = {
        s: save,
        y: store.redo.bind(store),
        z: store[event.shiftKey ? "redo" : "undo"].bind(store),
      };
      const act = Object.entries(actions).find(([letter]) => letter === letterOf(event))?.[1];
      act?.();
      if (act) event.preventDefault();
    },
  };
}

/** What opening the file changed. */
function notesOn({ draft: { importNotes, template, isEdited } }: Store): HTMLElement | string {
  if (importNotes) {
    const notes = [...(importNotes[language()] ?? []), t("editor-import.comments")];
    const summary = element("summary", {}, t("editor-import", { count: notes.length }));
    return element("details", { className: "card", open: !isEdited }, summary, list("warnings", notes));
  }
  const entries = [template.heading, ...[...template.zones, ...template.links].map(({ entry }) => entry)];
  const hasComments = entries.some(({ comment }) => comment !== "");
  return hasComments && !isEdited ? element("p", { className: "help" }, t("editor-comments-kept")) : "";
}
