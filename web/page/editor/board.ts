// The canvas with its tools, and the list of problems under it.

import { element } from "../dom.ts";
import { t } from "../words.ts";
import type { Actions } from "./actions.ts";
import { Canvas } from "./canvas.ts";
import { type LineUp, isWholeMap, lineUpOf, lineUps, teamsOf } from "./game.ts";
import { followKeys } from "./keyboard.ts";
import { partLabel, problemText } from "./labels.ts";
import type { Panel } from "./panel.ts";
import { followPointer } from "./pointer.ts";
import type { News, Store } from "./store.ts";
import { button, iconButton } from "./svg.ts";

const ZOOM_STEP = 1.4;

export interface View {
  node: HTMLElement;
  show(news: News): void;
}

export function board(store: Store, actions: Actions, panel: Panel, colours: string[]): View {
  const canvas = new Canvas(store, actions, colours);
  followPointer(canvas, store, actions);
  followKeys(canvas, store, actions, () => {
    panel.focus();
  });
  panel.node.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") canvas.focus(store.selected);
  });

  const hint = element("p", { className: "help", id: "editor-hint", role: "status" });
  const views = [tools(store, actions, canvas, hint), lineUp(store), problems(store, panel)] as const;
  const zoom = (factor: number) => canvas.viewport.zoomBy.bind(canvas.viewport, factor);
  const lenses = element(
    "div",
    { className: "ed-lenses" },
    iconButton(t("editor-zoom-in"), zoom(ZOOM_STEP), "plus"),
    iconButton(t("editor-zoom-out"), zoom(1 / ZOOM_STEP), "minus"),
    iconButton(t("editor-fit"), canvas.show.bind(canvas, "opened"), "fit"),
    iconButton(t("editor-tidy"), store.tidy.bind(store), "tidy"),
  );
  canvas.picture.setAttribute("aria-describedby", "editor-keys");
  const node = element(
    "div",
    { className: "card ed-board" },
    views[0].node,
    element("div", { className: "ed-frame" }, canvas.picture),
    element("div", { className: "ed-row ed-under" }, views[1].node, lenses),
    views[2].node,
    hint,
    element(
      "details",
      {},
      element("summary", {}, t("editor-keyboard")),
      element("p", { className: "help", id: "editor-keys" }, t("editor-hint-keys")),
    ),
  );
  return {
    node,
    show(news) {
      for (const view of [canvas, ...views]) view.show(news);
    },
  };
}

function tools(store: Store, actions: Actions, canvas: Canvas, hint: HTMLElement): View {
  const toggleLink = () => {
    canvas.link(canvas.linking ? undefined : canvas.cellOf(store.selected.index));
    canvas.focus(store.selected);
  };
  const onSelected = (action: "duplicate" | "remove") => () => {
    actions[action](store.selected);
  };
  const add = button(t("editor-add-zone"), actions.addZone.bind(actions, undefined, undefined), "zone");
  const shared = button(t("editor-add-shared"), actions.addSharedZone.bind(actions), "shared");
  const link = button(t("editor-link"), toggleLink, "link");
  const copy = iconButton(t("editor-duplicate"), onSelected("duplicate"), "copy");
  const bin = iconButton(t("editor-delete"), onSelected("remove"), "bin");
  canvas.onLinking = () => {
    link.ariaPressed = String(canvas.linking !== undefined);
    const text = t(canvas.linking ? "editor-hint-linking" : "editor-hint");
    if (hint.textContent !== text) hint.textContent = text;
  };
  return {
    node: element("div", { className: "ed-row" }, add, shared, link, copy, bin),
    show() {
      shared.hidden = isWholeMap(store.scene.review);
      link.ariaDisabled = copy.ariaDisabled = String(store.selected.kind !== "zone");
      bin.ariaDisabled = String(store.selected.kind === "heading");
    },
  };
}

function lineUp(store: Store): View {
  const select = element("select", { id: "editor-line-up" });
  let offered: (LineUp | null)[] = [];
  select.addEventListener("change", () => {
    store.setGame({ lineUp: offered[select.selectedIndex] ?? null });
  });
  const label = (it: LineUp | null) => {
    if (!it) return t("editor-usual-players");
    return it.teamSize > 1 ? teamsOf(it) : t("editor-players", { count: it.players });
  };
  return {
    node: element(
      "div",
      { className: "ed-row" },
      element("label", { htmlFor: select.id }, t("editor-line-up")),
      select,
    ),
    show() {
      const { review } = store.scene;
      const chosen = lineUpOf(store.draft.game, review) ?? null;
      offered = [...(isWholeMap(review) ? [null] : []), ...lineUps(review)];
      // A choice that the template no longer allows stays, and the sample says what is wrong with it.
      if (!offered.map(label).includes(label(chosen))) offered.unshift(chosen);
      select.replaceChildren(...offered.map((it) => new Option(label(it))));
      select.value = label(chosen);
    },
  };
}

function problems(store: Store, panel: Panel): View {
  const count = element("p", { role: "status" });
  const items = element("ul");
  return {
    node: element("div", { className: "ed-problems", id: "editor-problems" }, count, items),
    show(news) {
      if (news === "selected") return;
      const { template, review } = store.scene;
      const text = t("editor-problems", { count: review.problems.length });
      if (count.textContent !== text) count.textContent = text;
      count.className = review.problems.length > 0 ? "ed-bad" : "ed-good";
      const rows = review.problems.map((problem) => {
        const visit = button(partLabel(template, problem.part), () => {
          store.select(problem.part);
          panel.focus(problem.key);
        });
        visit.className = "ed-plain";
        return element("li", {}, visit, `: ${problemText(problem)}`);
      });
      items.replaceChildren(...rows);
    },
  };
}
