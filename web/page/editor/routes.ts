// Bends the links, so that each keeps clear of other zones and of other links' labels.

import type { Link } from "./shapes.ts";
import { type Cell, type Point, type Wheel, distance } from "./wheel.ts";

/** A quadratic curve from one zone's edge to another's. */
export interface Route {
  from: Point;
  control: Point;
  to: Point;
  middle: Point;
}

/** How far a link's middle may lie to one side, in the order in which they are tried. */
const BENDS = [0, 30, -30, 60, -60, 95, -95, 130, -130, 170, -170];
const SHORE = 12;
const ZONE_MARGIN = 14;
const LABEL_MARGIN = 28;
const SAMPLES = [0.2, 0.35, 0.5, 0.65, 0.8];

/** For each link, a route for each of its copies. */
export function routes(wheel: Wheel, cells: Cell[][], links: Link[]): Route[][] {
  const labels: Point[] = [];
  const all = cells.flat();
  const cell = (zone: number, seat: number) => cells[zone]?.[seat] ?? cells[zone]?.[0];
  // A beach runs straight out to the ocean's ring.
  const shore = (end: Cell, other: Cell): Cell => {
    const share = Math.hypot(end.x, end.y) / Math.hypot(other.x, other.y);
    const isRing = wheel.isOcean(end.zone) && share > 1 && share < Infinity;
    return isRing ? { ...end, x: share * other.x, y: share * other.y, radius: SHORE } : end;
  };
  return links.map((link) => {
    const pairs = wheel.copiesOf(link).flatMap(([fromSeat, toSeat]) => {
      const [from, to] = [cell(link.ends[0].zone, fromSeat), cell(link.ends[1].zone, toSeat)];
      return from && to ? [{ from: shore(from, to), to: shore(to, from) }] : [];
    });
    const bent = (bend: number) => pairs.map(({ from, to }) => route(from, to, bend));
    // The copies are alike, so the first speaks for all.
    const others = all.filter((other) => other !== pairs[0]?.from && other !== pairs[0]?.to);
    const clashes = ([first, ...twins]: Route[]) => {
      if (!first) return 0;
      const points = SAMPLES.map((share) => along(first, share));
      const isHit = (other: Cell) =>
        points.some((point) => distance(point, other) < other.radius + ZONE_MARGIN);
      const isNear = (label: Point) => distance(label, first.middle) < LABEL_MARGIN;
      return (
        others.filter(isHit).length + [...labels, ...twins.map(({ middle }) => middle)].filter(isNear).length
      );
    };
    let best = bent(0);
    let fewest = Infinity;
    for (const bend of BENDS) {
      const tried = bent(bend);
      const count = clashes(tried);
      if (count < fewest) [best, fewest] = [tried, count];
      if (count === 0) break;
    }
    labels.push(...best.map(({ middle }) => middle));
    return best;
  });
}

function route(start: Cell, end: Cell, bend: number): Route {
  const length = distance(start, end);
  if (length < 1) {
    // A link from a zone to itself is a mistake, and must still be seen to be mended.
    const at = (x: number, up: number) => ({ x: start.x + x, y: start.y - start.radius - up });
    return { from: at(-22, -8), control: at(0, 60), to: at(22, -8), middle: at(0, 26) };
  }
  const control = {
    x: (start.x + end.x) / 2 + (2 * bend * (end.y - start.y)) / length,
    y: (start.y + end.y) / 2 - (2 * bend * (end.x - start.x)) / length,
  };
  const edge = (cell: Cell) => between(cell, control, Math.min(1, cell.radius / distance(cell, control)));
  const curve = { from: edge(start), control, to: edge(end) };
  const straightened = bend === 0 ? { ...curve, control: between(curve.from, curve.to, 0.5) } : curve;
  return { ...straightened, middle: along(straightened, 0.5) };
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

function along({ from, control, to }: Omit<Route, "middle">, share: number): Point {
  return between(between(from, control, share), between(control, to, share), share);
}
