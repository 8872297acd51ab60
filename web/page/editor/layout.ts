// Places the zones of a template that nobody has arranged, by stress majorisation with the copies kept turned.

import type { Place } from "./model.ts";
import type { Link } from "./shapes.ts";
import { type Cell, type Point, STRIDE, type Wheel, distance } from "./wheel.ts";

const SWEEPS = 80;
/** The search starts again as often as this many pairs of cells allow, and keeps the best. */
const PAIR_BUDGET = 12_000;
const MOST_STARTS = 30;
/** A crossing of two links is as bad as this much stress. */
const CROSSING_COST = 0.25;
/** The drawing is enlarged, up to a point, until there is room for a guard between any two zones. */
const CLEARANCE = 48;
const MOST_ENLARGED = 1.4;
/** Far zones are drawn a little nearer than they are, which curls a long chain up. */
const CURL = 0.85;

/** Two cells by their numbers. Those of the first seat come first, in the zones' order. */
type Edge = [number, number];

interface Graph {
  wheel: Wheel;
  zones: number;
  edges: Edge[];
  /** The shared zone that lies in the middle, whose cells are all one. */
  hub: number | undefined;
}

export function layout(wheel: Wheel, zones: number, links: Link[]): Place[] {
  const start = Math.max(
    0,
    wheel.review.zones.findIndex(({ keys }) => keys.start),
  );
  const roads = links.filter(({ ends }) => !ends.some(({ zone }) => wheel.isOcean(zone)));
  const graph = graphOf(wheel, zones, roads, start);
  const steps = Array.from({ length: zones }, (_, zone) => stepsFrom(graph, zone));
  const starts = Math.min(MOST_STARTS, Math.ceil(PAIR_BUDGET / (zones * zones * wheel.copies)));
  const tries = Array.from({ length: starts }, (_, seed) => {
    const points = settled(graph, steps, seed);
    return {
      points,
      cost: stress(points, steps) + (CROSSING_COST * crossings(graph, points)) / wheel.copies,
    };
  });
  const best = tries.sort((a, b) => a.cost - b.cost)[0]?.points ?? [];
  const places = placesOf(graph, best, start);
  const coast = Math.max(...places.map(([, out], zone) => (wheel.isOcean(zone) ? 0 : out)));
  const offshore: Place = [0.13, coast + wheel.place({ x: 0.9 * STRIDE, y: 0 })[1]];
  return places.map((place, zone) => (wheel.isOcean(zone) ? offshore : place));
}

function graphOf(wheel: Wheel, zones: number, links: Link[], start: number): Graph {
  const edgesWith = (hub?: number) => {
    const cell = (zone: number, seat: number) => zone + (zone === hub ? 0 : seat * zones);
    return links.flatMap((link) =>
      wheel
        .copiesOf(link)
        .map(([from, to]): Edge => [cell(link.ends[0].zone, from), cell(link.ends[1].zone, to)]),
    );
  };
  const steps = stepsFrom({ wheel, zones, edges: edgesWith(), hub: undefined }, start);
  const shared = [...Array(zones).keys()].filter((zone) => wheel.isShared(zone) && !wheel.isOcean(zone));
  const hub = shared.sort((a, b) => (steps[b] ?? 0) - (steps[a] ?? 0))[0];
  return { wheel, zones, edges: edgesWith(hub), hub };
}

/** To each cell, and 0 to those that count for nothing. What no link reaches lies fairly far. */
function stepsFrom({ wheel, zones, edges, hub }: Graph, from: number): number[] {
  const steps = new Map([[from, 0]]);
  for (const [cell, taken] of steps) {
    for (const [one, other] of edges) {
      if (one === cell && !steps.has(other)) steps.set(other, taken + 1);
      if (other === cell && !steps.has(one)) steps.set(one, taken + 1);
    }
  }
  const beyond = 1 + Math.max(1, ...steps.values()) / 2;
  return Array.from({ length: zones * wheel.copies }, (_, cell) => {
    const isIgnored = (cell >= zones && cell % zones === hub) || wheel.isOcean(cell % zones);
    return isIgnored ? 0 : (steps.get(cell) ?? beyond) ** CURL;
  });
}

/** Every cell's point, in strides. */
function settled({ wheel, zones, hub }: Graph, steps: number[][], seed: number): Point[] {
  const points = Array.from({ length: zones * wheel.copies }, () => ({ x: 0, y: 0 }));
  const put = (zone: number, { x, y }: Point) => {
    for (const seat of zone === hub ? [] : wheel.seats) {
      const angle = (2 * Math.PI * seat) / wheel.copies;
      const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
      points[zone + seat * zones] = { x: x * cos - y * sin, y: x * sin + y * cos };
    }
  };
  const scatter = (n: number) => (Math.sin(n * 12.9898 + seed * 78.233 + 1) * 43_758.5453) % 1;
  for (let zone = 0; zone < zones; zone++)
    put(zone, { x: scatter(2 * zone) - 1, y: 2 * scatter(2 * zone + 1) });
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [zone, own] of points.slice(0, zones).entries()) {
      let [x, y, weights] = [0, 0, 0];
      points.forEach((other, cell) => {
        const wanted = steps[zone]?.[cell];
        if (!wanted) return;
        const [weight, scale] = [1 / (wanted * wanted), wanted / (distance(own, other) || 1)];
        x += weight * (other.x + scale * (own.x - other.x));
        y += weight * (other.y + scale * (own.y - other.y));
        weights += weight;
      });
      // Its twins move with it, so a whole step could overshoot.
      if (weights > 0)
        put(zone, { x: 0.25 * own.x + (0.75 * x) / weights, y: 0.25 * own.y + (0.75 * y) / weights });
    }
  }
  return points;
}

/** Each of the first seat's cells with every other cell: how far apart they are, and how far they should be. */
function pairs(points: Point[], steps: number[][]): [apart: number, wanted: number][] {
  return points.slice(0, steps.length).flatMap((own, zone) => {
    const all = points.map((other, cell): [number, number] => [
      distance(own, other),
      steps[zone]?.[cell] ?? 0,
    ]);
    return all.filter(([, wanted]) => wanted > 0);
  });
}

function stress(points: Point[], steps: number[][]): number {
  return pairs(points, steps).reduce((sum, [apart, wanted]) => sum + (apart / wanted - 1) ** 2, 0);
}

function crossings({ edges }: Graph, points: Point[]): number {
  type Line = [Point, Point];
  const hub = { x: 0, y: 0 };
  const lines = edges.map(([from, to]): Line => [points[from] ?? hub, points[to] ?? hub]);
  const side = ([a, b]: Line, c: Point) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const parts = (line: Line, [from, to]: Line) => side(line, from) * side(line, to) < -1e-9;
  const crossed = (line: Line) => lines.filter((other) => parts(line, other) && parts(other, line)).length;
  return lines.reduce((sum, line) => sum + crossed(line), 0) / 2;
}

/** Centred and to scale, with the start on the left. */
function placesOf({ wheel, zones, hub }: Graph, points: Point[], start: number): Place[] {
  const mean = (axis: "x" | "y") => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const centred = points.slice(0, zones).map(({ x, y }) => ({ x: x - mean("x"), y: y - mean("y") }));
  const places = centred.map(({ x, y }) => wheel.place({ x: x * STRIDE, y: y * STRIDE }));
  const cells = wheel
    .cells(places)
    .flat()
    .filter(({ zone }) => !wheel.isOcean(zone));
  const crowding = (one: Cell) =>
    Math.max(
      ...cells.map((other) =>
        other === one ? 1 : (one.radius + other.radius + CLEARANCE) / distance(one, other),
      ),
    );
  const scale = Math.min(MOST_ENLARGED, Math.max(1, ...cells.filter(({ seat }) => seat === 0).map(crowding)));
  const left = places[start]?.[0] ?? 0;
  return places.map(([turn, out], zone) =>
    zone === hub ? [0, 0] : wheel.place(wheel.point([turn - left, out * scale])),
  );
}
