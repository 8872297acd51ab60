// What the mouse and the finger do on the canvas.

import type { Actions } from "./actions.ts";
import { type Canvas, partAt } from "./canvas.ts";
import { HEADING } from "./model.ts";
import type { Store } from "./store.ts";
import type { Cell, Point } from "./wheel.ts";

/** A press that moves fewer pixels is a click. */
const SLIP = 4;
const WHEEL_ZOOM = 1.15;

interface Drag {
  move(to: Point): void;
  drop?(at: Point): void;
  click?(): void;
}

export function followPointer(canvas: Canvas, store: Store, actions: Actions): void {
  const { picture, viewport } = canvas;
  let press: { drag: Drag; from: PointerEvent; hasMoved: boolean } | undefined;
  let wasOnGround = false;

  const moving = (cell: Cell, grip: Point): Drag => {
    const placeOf = ({ x, y }: Point) =>
      store.scene.wheel.place({ x: cell.x + x - grip.x, y: cell.y + y - grip.y }, cell.seat);
    return {
      move: (to) => {
        canvas.preview(cell.zone, placeOf(to));
      },
      drop: (at) => {
        actions.move(cell.zone, placeOf(at));
      },
    };
  };
  // A mere click on the handle leaves the link hanging, for a second click to end.
  const linking: Drag = { move: canvas.stretchLink.bind(canvas), drop: canvas.finishLink.bind(canvas) };
  const panning = (grip: Point): Drag => ({
    move: ({ x, y }) => {
      viewport.panBy({ x: grip.x - x, y: grip.y - y });
    },
    click: () => {
      store.select(HEADING);
    },
  });

  function dragOf(event: PointerEvent): Drag | undefined {
    const [point, part] = [viewport.pointOf(event), partAt(event.target)];
    wasOnGround = !part && !canvas.linking;
    if (canvas.linking) return { ...linking, click: canvas.finishLink.bind(canvas, point) };
    if (!part) return panning(point);
    const target = event.target as Element;
    const seat = Number(target.closest<SVGElement>("[data-seat]")?.dataset.seat);
    const cell = part.kind === "zone" ? canvas.cellOf(part.index, seat) : undefined;
    store.select(part);
    if (!cell || !target.closest(".ed-handle")) return cell && moving(cell, point);
    canvas.link(cell);
    return linking;
  }

  picture.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    // A piece is drawn anew as it is dragged, so the canvas holds the pointer. The focus goes to the first copy.
    picture.setPointerCapture(event.pointerId);
    const drag = dragOf(event);
    press = drag && { drag, from: event, hasMoved: false };
    event.preventDefault();
    canvas.focus(wasOnGround ? HEADING : store.selected);
  });
  picture.addEventListener("pointermove", (event) => {
    canvas.stretchLink(viewport.pointOf(event));
    if (!press || !event.isPrimary) return;
    press.hasMoved ||= Math.hypot(event.x - press.from.x, event.y - press.from.y) > SLIP;
    if (press.hasMoved) press.drag.move(viewport.pointOf(event));
  });
  picture.addEventListener("pointerup", (event) => {
    if (press?.hasMoved) press.drag.drop?.(viewport.pointOf(event));
    else press?.drag.click?.();
    press = undefined;
  });
  picture.addEventListener("pointercancel", () => {
    press = undefined;
    canvas.show("edited");
  });
  picture.addEventListener("dblclick", (event) => {
    if (wasOnGround) actions.addZone(store.scene.wheel.place(viewport.pointOf(event)));
  });
  // A finger on a zone drags it, and anywhere else scrolls the page.
  const holdPage = (event: TouchEvent) => {
    if (!wasOnGround) event.preventDefault();
  };
  picture.addEventListener("touchstart", holdPage, { passive: false });
  const zoom = (event: WheelEvent) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    viewport.zoomBy(WHEEL_ZOOM ** -Math.sign(event.deltaY));
  };
  picture.addEventListener("wheel", zoom, { passive: false });
}
