// A template's graph as a small picture.

import { Engine } from "../engine.ts";
import type { UserFile } from "../files.ts";
import type { Settings, Sketch } from "../types.ts";

/** In the units of the library's layout, in which a link is about 1 long. */
const RADII = { least: 0.17, most: 0.34 };
const MARGIN = 0.5;
/** So that a graph of three zones is not drawn as three huge discs. */
const NARROWEST = 3;

const { ask } = new Engine();
const sketches = new Map<string, Promise<Sketch | null>>();

function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

function drawn({ zones, links }: Sketch, colours: string[]): SVGElement {
  const span = (values: number[]) => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const length = Math.max(high - low + 2 * MARGIN, NARROWEST);
    return [(low + high - length) / 2, length];
  };
  const [[left, width], [top, height]] = [span(zones.map(({ x }) => x)), span(zones.map(({ y }) => y))];
  const picture = shape("svg", { viewBox: [left, top, width, height].join(" "), "aria-hidden": "true" });
  for (const { ends, kind } of links) {
    const points = ends.map((end) => [zones[end]?.x, zones[end]?.y].join()).join(" ");
    picture.append(shape("polyline", { points, class: kind }));
  }
  const largest = Math.max(...zones.map(({ size }) => size));
  for (const { x, y, size, start, underground } of zones) {
    const radius = Math.max(RADII.most * Math.sqrt(size / largest), RADII.least);
    const box = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
    const colour = start === null ? "" : (colours[start] ?? "");
    picture.append(shape("rect", { ...box, rx: underground ? radius / 4 : radius, class: colour }));
  }
  return picture;
}

/** Empty if the template has no plan at all. */
export async function sketchOf(
  settings: Settings,
  colours: string[],
  file?: UserFile,
): Promise<SVGElement | ""> {
  const key = JSON.stringify(settings);
  const asked = (file ? undefined : sketches.get(key)) ?? ask("sketch", settings, file).catch(() => null);
  if (!file) sketches.set(key, asked);
  const sketch = await asked;
  return sketch ? drawn(sketch, colours) : "";
}

/** Draws each card as it comes near the window, one at a time, until the returned function is called. */
export function whenSeen<Card extends { view: Element }>(
  cards: Card[],
  draw: (card: Card, isWanted: () => boolean) => Promise<void>,
): () => void {
  let [queue, isWanted] = [Promise.resolve(), true];
  const seen = (entries: IntersectionObserverEntry[]) => {
    for (const card of cards) {
      if (!entries.some(({ target, isIntersecting }) => target === card.view && isIntersecting)) continue;
      observer.unobserve(card.view);
      queue = queue.then(() => (isWanted ? draw(card, () => isWanted) : undefined));
    }
  };
  const observer = new IntersectionObserver(seen, { rootMargin: "100px" });
  for (const { view } of cards) observer.observe(view);
  return () => {
    isWanted = false;
    observer.disconnect();
  };
}
