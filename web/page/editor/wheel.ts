// The canvas's geometry. One player's share is a wedge of a wheel, and every other player's is a turned copy.

import { type Game, isWholeMap, lineUpOf } from "./game.ts";
import { type Place, asNumber } from "./model.ts";
import type { End, Link, Review } from "./shapes.ts";

export interface Point {
  x: number;
  y: number;
}

/** One player's copy of a zone, or his part of one that is shared. */
export interface Cell extends Point {
  zone: number;
  seat: number;
  radius: number;
}

/** How far apart linked zones look best. */
export const STRIDE = 170;
/** Nearer to the hub than this, a shared zone's parts become one, and other zones' copies would cover each other. */
const HUB = 60;
const ZONE_RADIUS = { least: 41, usual: 48, most: 68 };

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export class Wheel {
  /** A whole map is its own only copy. */
  readonly copies: number;
  readonly teamSize: number;
  readonly seats: number[];
  /** Narrow wedges are drawn longer. */
  private readonly stretch: number;

  constructor(
    readonly review: Review,
    game: Game,
  ) {
    const lineUp = isWholeMap(review) ? { players: 1, teamSize: 1 } : lineUpOf(game, review);
    this.copies = lineUp?.players ?? 1;
    this.teamSize = lineUp?.teamSize ?? 1;
    this.seats = [...Array(this.copies).keys()];
    this.stretch = Math.max(1, (this.copies / 2) ** 0.6);
  }

  /** How many neighbours' cells make one zone. */
  span(zone: number): number {
    const per = this.review.zones[zone]?.keys.per;
    if (per === "map") return this.copies;
    return per === "team" ? this.teamSize : 1;
  }

  isShared(zone: number): boolean {
    return this.copies > 1 && this.span(zone) === this.copies;
  }

  /** A sea that is drawn as a ring round the land. */
  isOcean(zone: number): boolean {
    return this.isShared(zone) && this.review.zones[zone]?.keys.sea === true;
  }

  /** The first player is on the left. */
  point([turn, radius]: Place, seat = 0): Point {
    const angle = Math.PI + (2 * Math.PI * (turn + seat)) / this.copies;
    return { x: radius * this.stretch * Math.cos(angle), y: radius * this.stretch * Math.sin(angle) };
  }

  /** The place that puts this seat's copy at the point. */
  place({ x, y }: Point, seat = 0): Place {
    const turns = Math.atan2(-y, -x) / (2 * Math.PI) - seat / this.copies;
    const turn = (turns - Math.round(turns)) * this.copies;
    return [Math.round(turn * 1000) / 1000 + 0, Math.round(Math.hypot(x, y) / this.stretch)];
  }

  /** For each zone, its cells by seat. A shared zone at the hub has only one. */
  cells(places: Place[]): Cell[][] {
    const sizes = places.map((_, zone) => asNumber(this.review.zones[zone]?.keys.size) || 1);
    const mean = sizes.reduce((sum, size) => sum + size, 0) / sizes.length;
    return places.map(([turn, out], zone) => {
      const isOne = this.isShared(zone) && out < HUB;
      const area = ((sizes[zone] ?? 1) * (isOne ? this.copies : 1)) / mean;
      const { least, usual, most } = ZONE_RADIUS;
      const radius = Math.min(most, Math.max(least, usual * area ** 0.3));
      if (isOne) return [{ zone, seat: 0, radius, x: 0, y: 0 }];
      const place: Place = [turn, this.copies > 1 ? Math.max(out, HUB) : out];
      return this.seats.map((seat) => ({ zone, seat, radius, ...this.point(place, seat) }));
    });
  }

  /** For each copy of a link, the seats of its two ends. */
  copiesOf({ ends: [from, to] }: Link): [number, number][] {
    const span = from.next !== to.next && !this.isShared(from.zone) ? this.span(from.zone) : 1;
    const seatOf = (end: End, seat: number) => (seat + Number(end.next)) % this.copies;
    const built = this.seats.filter((seat) => (seat + 1) % span === 0);
    return built.map((seat) => [seatOf(from, seat), seatOf(to, seat)]);
  }

  /** The ends of a link between two cells. A template cannot link players who are not neighbours. */
  ends(from: Cell, to: Cell): [End, End] | undefined {
    const span = Math.max(this.span(from.zone), this.span(to.zone));
    const groups = this.copies / span;
    const step = (Math.floor(to.seat / span) - Math.floor(from.seat / span) + groups) % groups;
    if (step > 1 && step < groups - 1) return undefined;
    return [
      { zone: from.zone, next: step > 1 },
      { zone: to.zone, next: step === 1 },
    ];
  }

  /** The nearest place to `wish` that keeps a new zone and its copies clear of all others. */
  freePlace(places: Place[], wish: Point): Place {
    const taken = this.cells(places).flat();
    const candidates = Array.from({ length: 1500 }, (_, n) => {
      const [away, angle] = [26 * Math.sqrt(n), n * Math.PI * (3 - Math.sqrt(5))];
      return { x: wish.x + away * Math.sin(angle), y: wish.y - away * Math.cos(angle) };
    });
    const isFree = (point: Point) => {
      const twins = this.seats.slice(1).map((seat) => this.point(this.place(point), seat));
      const hub = this.copies > 1 ? [{ x: 0, y: 0 }] : [];
      return [...taken, ...twins, ...hub].every((other) => distance(point, other) > 0.92 * STRIDE);
    };
    return this.place(candidates.find(isFree) ?? wish);
  }
}
