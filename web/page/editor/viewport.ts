// Which part of the drawing is in view.

import type { Point } from "./wheel.ts";

/** Pixels for a unit of the drawing, where there is room to spare. */
const LARGEST_FIT = 1.1;
const MARGIN = 22;
const ZOOM = { least: 0.5, most: 6 };

export class Viewport {
  private zoom = 1;
  private centre: Point = { x: 0, y: 0 };
  /** Half of what has to fit. It only grows until the next `reset`, so that an edit does not move the rest. */
  private reach: Point = { x: 1, y: 1 };

  constructor(private readonly picture: SVGSVGElement) {
    new ResizeObserver(() => {
      this.apply();
    }).observe(picture);
  }

  reset(): void {
    [this.zoom, this.centre, this.reach] = [1, { x: 0, y: 0 }, { x: 1, y: 1 }];
  }

  include(discs: (Point & { radius: number })[]): void {
    const reach = (axis: "x" | "y") =>
      Math.max(this.reach[axis], ...discs.map((disc) => Math.abs(disc[axis]) + disc.radius + MARGIN));
    this.reach = { x: reach("x"), y: reach("y") };
    this.apply();
  }

  zoomBy(factor: number): void {
    this.zoom = Math.min(ZOOM.most, Math.max(ZOOM.least, this.zoom * factor));
    this.apply();
  }

  panBy({ x, y }: Point): void {
    const within = (value: number, reach: number) => Math.min(reach, Math.max(-reach, value));
    this.centre = { x: within(this.centre.x + x, this.reach.x), y: within(this.centre.y + y, this.reach.y) };
    this.apply();
  }

  /** Brings a piece of the drawing into view, if it is outside. */
  reveal(piece: Element): void {
    const [box, frame] = [piece.getBoundingClientRect(), this.picture.getBoundingClientRect()];
    const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
    if (clientX > frame.left && clientX < frame.right && clientY > frame.top && clientY < frame.bottom)
      return;
    this.centre = this.pointOf({ clientX, clientY });
    this.apply();
  }

  pointOf({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM()?.inverse());
    return { x, y };
  }

  private apply(): void {
    const { width, height } = this.picture.getBoundingClientRect();
    if (width === 0) return;
    const scale = this.zoom * Math.min(LARGEST_FIT, width / 2 / this.reach.x, height / 2 / this.reach.y);
    const [across, down] = [width / scale, height / scale];
    const box = [this.centre.x - across / 2, this.centre.y - down / 2, across, down];
    this.picture.setAttribute("viewBox", box.join(" "));
    this.picture.classList.toggle("ed-zoomed", this.zoom > 1);
  }
}
