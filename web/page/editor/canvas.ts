// The canvas: it keeps the drawing, the focus and a link that is being drawn in step with the store.

import { t } from "../words.ts";
import type { Actions } from "./actions.ts";
import { draw } from "./drawing.ts";
import { type Place, isSame } from "./model.ts";
import type { Part } from "./shapes.ts";
import type { News, Store } from "./store.ts";
import { svg } from "./svg.ts";
import { Viewport } from "./viewport.ts";
import { type Cell, type Point, distance } from "./wheel.ts";

const LABEL_RADIUS = 14;

export function partAt(target: EventTarget | null): Part | undefined {
  const { kind, index } =
    (target instanceof Element && target.closest<SVGElement>("[data-index]")?.dataset) || {};
  return kind === "zone" || kind === "link" ? { kind, index: Number(index) } : undefined;
}

function markSelected(picture: SVGElement, selected: Part): void {
  for (const piece of picture.querySelectorAll("[data-index]")) {
    const part = partAt(piece);
    const isSelected = piece.classList.toggle("ed-selected", part !== undefined && isSame(part, selected));
    if (piece.role === "button") piece.ariaPressed = String(isSelected);
  }
}

export class Canvas {
  readonly picture = svg("svg", { class: "ed-picture", role: "group", tabindex: 0 });
  readonly viewport = new Viewport(this.picture);
  /** Where the link that is being drawn begins. */
  linking?: Cell;
  /** Called when `linking` changes. */
  onLinking?: () => void;
  private cells: Cell[][] = [];
  private readonly thread = svg("path", { class: "ed-thread" });

  constructor(
    private readonly store: Store,
    private readonly actions: Actions,
    private readonly colours: string[],
  ) {
    this.picture.ariaLabel = t("editor-canvas");
  }

  show(news: News): void {
    if (news === "selected") {
      // The pieces stay, since a finger may be on one.
      markSelected(this.picture, this.store.selected);
      return;
    }
    if (news === "opened") this.viewport.reset();
    this.link(undefined);
    const labels = this.redraw(this.store.scene.places).map((label) => ({ ...label, radius: LABEL_RADIUS }));
    this.viewport.include([...this.cells.flat(), ...labels]);
  }

  /** Shows a zone that is being dragged. */
  preview(zone: number, place: Place): void {
    this.redraw(this.store.scene.places.map((own, index) => (index === zone ? place : own)));
  }

  focus({ kind, index }: Part): void {
    const piece = this.picture.querySelector<SVGElement>(
      `[data-kind="${kind}"][data-index="${index}"][tabindex]`,
    );
    (piece ?? this.picture).focus({ preventScroll: true });
  }

  cellOf(zone: number, seat = 0): Cell | undefined {
    return this.cells[zone]?.[seat] ?? this.cells[zone]?.[0];
  }

  cellAt(point: Point): Cell | undefined {
    const under = this.cells.flat().filter((cell) => distance(cell, point) < cell.radius + LABEL_RADIUS);
    return under.sort((a, b) => distance(a, point) - distance(b, point))[0];
  }

  /** Begins a link, or gives it up. */
  link(from: Cell | undefined): void {
    this.linking = from;
    this.thread.removeAttribute("d");
    this.picture.classList.toggle("ed-linking", from !== undefined);
    this.onLinking?.();
  }

  stretchLink(to: Point): void {
    const [from, end] = [this.linking, this.cellAt(to) ?? to];
    if (from) this.thread.setAttribute("d", `M${from.x} ${from.y}L${end.x} ${end.y}`);
  }

  /** On empty ground it ends in a new zone. */
  finishLink(point: Point): void {
    const [from, to] = [this.linking, this.cellAt(point)];
    this.link(undefined);
    if (from && to) this.actions.linkCells(from, to);
    else if (from) this.actions.addZone(this.store.scene.wheel.place(point, from.seat), from.zone);
  }

  private redraw(places: Place[]): Point[] {
    const { scene, selected } = this.store;
    const hadFocus = this.picture.contains(document.activeElement);
    this.cells = scene.wheel.cells(places);
    const { layers, labels } = draw({ scene, cells: this.cells, colours: this.colours });
    this.picture.replaceChildren(this.thread, ...layers);
    markSelected(this.picture, selected);
    if (hadFocus) this.focus(selected);
    return labels;
  }
}
