// What the keys do. Letters go by their place on the keyboard unless they are Latin, so that any layout works.

import type { Actions } from "./actions.ts";
import { type Canvas, partAt } from "./canvas.ts";
import { HEADING } from "./model.ts";
import type { Store } from "./store.ts";
import type { Point } from "./wheel.ts";

const NUDGE = 15;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -NUDGE, y: 0 },
  ArrowRight: { x: NUDGE, y: 0 },
  ArrowUp: { x: 0, y: -NUDGE },
  ArrowDown: { x: 0, y: NUDGE },
};

export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? "")).toLowerCase();
}

export function followKeys(canvas: Canvas, store: Store, actions: Actions, enterPanel: () => void): void {
  /** Whether the key means anything here. */
  function press(event: KeyboardEvent): boolean {
    const part = partAt(event.target);
    const cell = part?.kind === "zone" ? canvas.cellOf(part.index) : undefined;
    const [arrow, letter] = [ARROWS[event.key], event.repeat ? "" : letterOf(event)];
    const isEnter = event.key === "Enter" || event.key === " ";
    if (isEnter && canvas.linking && cell) {
      // A zone is linked to itself by way of the next player's copy.
      const isItself = cell.zone === canvas.linking.zone;
      const next = canvas.cellOf(cell.zone, store.scene.wheel.span(cell.zone));
      canvas.finishLink(isItself || event.shiftKey ? (next ?? cell) : cell);
    } else if (isEnter) {
      store.select(part ?? HEADING);
      enterPanel();
    } else if (event.key === "Escape") {
      if (canvas.linking) canvas.link(undefined);
      else store.select(HEADING);
    } else if (arrow) {
      if (cell) actions.nudge(cell.zone, arrow);
      else canvas.viewport.panBy({ x: 3 * arrow.x, y: 3 * arrow.y });
    } else if (part && (event.key === "Delete" || event.key === "Backspace")) {
      if (!event.repeat) actions.remove(part);
    } else if (letter === "n") {
      actions.addZone();
    } else if (part && cell && letter === "l") {
      store.select(part);
      canvas.link(cell);
    } else if (part && letter === "d") {
      actions.duplicate(part);
    } else {
      return false;
    }
    return true;
  }

  canvas.picture.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && press(event)) event.preventDefault();
  });
  canvas.picture.addEventListener("keyup", ({ key, target }) => {
    if (key !== "Tab" || !(target instanceof Element)) return;
    canvas.viewport.reveal(target);
    const part = partAt(target);
    const cell = part?.kind === "zone" && canvas.cellOf(part.index);
    if (cell) canvas.stretchLink(cell);
  });
}
