// Draws a template: every player's copy of each zone and link. Only the first copy is offered to the keyboard.

import { t } from "../words.ts";
import { figure, partLabel, problemText, wordLabel } from "./labels.ts";
import { asList, asNumber, asText, inEffect, problemsOf, zoneName } from "./model.ts";
import { type Route, routes } from "./routes.ts";
import type { Part } from "./shapes.ts";
import type { Scene } from "./store.ts";
import { ICONS, svg } from "./svg.ts";
import { type Cell, type Point, distance } from "./wheel.ts";

/** The richness from which a zone's rim is silver, and gold. */
const RICH = 2;
const RICHEST = 5;
const LETTER_WIDTH = 8;

export interface Drawn {
  scene: Scene;
  cells: Cell[][];
  /** By seat. */
  colours: string[];
}

export function draw(drawn: Drawn): { layers: SVGElement[]; labels: Point[] } {
  const { scene, cells } = drawn;
  const all = routes(scene.wheel, cells, scene.template.links);
  const linkPart = (index: number): Part => ({ kind: "link", index });
  const layers = [
    svg("g", { "aria-hidden": "true" }, ...spokes(drawn), ...cells.flatMap((copies) => bands(drawn, copies))),
    svg("g", {}, ...all.flatMap((copies, link) => copies.map((it, n) => line(drawn, linkPart(link), it, n)))),
    svg("g", {}, ...cells.flat().map((cell) => zone(drawn, cell))),
  ];
  return { layers, labels: all.flat().map(({ middle }) => middle) };
}

function at({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** The borders between the players' wedges. */
function spokes({ scene: { wheel } }: Drawn): SVGElement[] {
  const ends = wheel.copies > 1 ? wheel.seats.map((seat) => wheel.point([0.5, 4000], seat)) : [];
  return ends.map((end) => svg("path", { class: "ed-spoke", d: `M0 0L${at(end)}` }));
}

function ground({ review }: Scene, index: number): string {
  const { sea, terrain, start } = inEffect(review, { kind: "zone", index });
  if (sea) return "sea";
  return asText(terrain) || (start ? "home" : "any");
}

/** What joins the players' parts of a zone that they share. */
function bands({ scene }: Drawn, copies: Cell[]): SVGElement[] {
  const [first] = copies;
  if (!first || copies.length === 1) return [];
  const { wheel } = scene;
  const radius = distance(first, { x: 0, y: 0 });
  const look = { class: "ed-band", "data-ground": ground(scene, first.zone) };
  if (wheel.isShared(first.zone)) return [svg("circle", { ...look, r: radius })];
  return copies.flatMap((cell) => {
    const ally = (cell.seat + 1) % wheel.span(first.zone) === 0 ? undefined : copies[cell.seat + 1];
    return ally ? [svg("path", { ...look, d: `M${at(cell)}A${radius} ${radius} 0 0 1 ${at(ally)}` })] : [];
  });
}

/** What a zone's and a link's copies have in common. */
function piece({ scene }: Drawn, part: Part, isFirst: boolean, facts: string): SVGGElement {
  const problems = problemsOf(scene.review, part).map(problemText);
  const label = [`${partLabel(scene.template, part)}: ${facts}.`, ...problems];
  const offer: Record<string, string> = isFirst
    ? { role: "button", tabindex: "0" }
    : { "aria-hidden": "true" };
  const made = svg("g", {
    ...offer,
    class: `ed-${part.kind}`,
    "data-kind": part.kind,
    "data-index": part.index,
  });
  made.classList.toggle("ed-faulty", problems.length > 0);
  made.append(svg("title", {}, label.join("\n")));
  return made;
}

function badge(className: string, place: Point, text: string, radius: number): SVGElement {
  const parts = [svg("circle", { r: radius }), svg("text", {}, text)];
  return svg("g", { class: className, transform: `translate(${at(place)})` }, ...parts);
}

function alarm(place: Point): SVGElement {
  const parts = [svg("path", { d: "M0-15 14 10H-14z" }), svg("text", { y: 1 }, "!")];
  return svg("g", { class: "ed-alarm", transform: `translate(${at(place)})` }, ...parts);
}

function line(drawn: Drawn, part: Part, { from, control, to, middle }: Route, copy: number): SVGElement {
  const keys = inEffect(drawn.scene.review, part);
  const [kind, guard, count] = [asText(keys.kind), asNumber(keys.guard), asNumber(keys.count)];
  const facts = t("editor-link-facts", { kind: wordLabel("kind", { value: kind }), guard, count });
  const made = piece(drawn, part, copy === 0, facts);
  const d = `M${at(from)}Q${at(control)} ${at(to)}`;
  const length = distance(from, to) || 1;
  const ways = Array.from({ length: Math.max(1, count) }, (_, way) => {
    const aside = ((way - (Math.max(1, count) - 1) / 2) * 9) / length;
    const shift = { x: aside * (to.y - from.y), y: aside * (from.x - to.x) };
    return svg("path", { class: "ed-way", d, transform: `translate(${at(shift)})` });
  });
  made.dataset.way = kind === "passage" && guard === 0 ? "free" : kind;
  made.append(svg("path", { class: "ed-halo", d }), ...ways);
  if (kind === "one-way") {
    const degrees = (Math.atan2(to.y - control.y, to.x - control.x) * 180) / Math.PI;
    const transform = `translate(${at(to)}) rotate(${degrees})`;
    made.append(svg("path", { class: "ed-arrow", d: "M-2 0l-14-8v16z", transform }));
  }
  if (guard > 0 || kind === "key") {
    const label = badge("ed-guard", middle, guard > 0 ? figure(guard) : "", 14);
    if (guard === 0)
      label.append(svg("path", { class: "ed-sign", d: ICONS.key, transform: "translate(-8 -8)" }));
    made.append(label);
  }
  if (made.matches(".ed-faulty")) made.append(alarm({ x: middle.x, y: middle.y - 24 }));
  return made;
}

/** Icons with their numbers, centred. */
function tally(y: number, counts: [keyof typeof ICONS, number][]): SVGElement {
  const shown = counts
    .filter(([, count]) => count > 0)
    .map(([name, count]) => ({ name, text: figure(count) }));
  let x = 0;
  const parts = shown.flatMap(({ name, text }) => {
    const sign = svg("path", {
      class: "ed-sign",
      d: ICONS[name],
      transform: `translate(${x} -7) scale(.85)`,
    });
    const number = svg("text", { class: "ed-count", x: x + 16 }, text);
    x += 21 + text.length * 7;
    return [sign, number];
  });
  return svg("g", { transform: `translate(${(5 - x) / 2} ${y})` }, ...parts);
}

function zone(drawn: Drawn, cell: Cell): SVGElement {
  const { scene, colours } = drawn;
  const { seat, radius } = cell;
  const part: Part = { kind: "zone", index: cell.zone };
  const keys = inEffect(scene.review, part);
  const [richness, towns, mines] = [asNumber(keys.richness), asNumber(keys.towns), asList(keys.mines).length];
  const made = piece(drawn, part, seat === 0, t("editor-zone-facts", { richness, towns, mines }));
  const rim = ["plain", "silver", "gold"][Number(richness >= RICH) + Number(richness >= RICHEST)];
  Object.assign(made.dataset, { seat, rim, ground: ground(scene, cell.zone), floor: keys.floor });
  made.setAttribute("transform", `translate(${at(cell)})`);

  const letters = Array.from(zoneName(scene.template, cell.zone));
  const room = Math.floor((2 * radius - 10) / (0.85 * LETTER_WIDTH));
  const name = letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : letters.join("");
  const squeezed: Record<string, string | number> =
    letters.length * LETTER_WIDTH > 2 * radius - 14
      ? { textLength: 2 * radius - 14, lengthAdjust: "spacingAndGlyphs" }
      : {};
  const corner = radius * Math.SQRT1_2;
  const hasTally = towns + mines > 0;
  made.append(
    svg("circle", { class: "ed-halo", r: radius + 3 }),
    svg("circle", { class: "ed-land", r: radius }),
    svg("text", { class: "ed-name", y: hasTally ? -13 : -7, ...squeezed }, name),
    tally(6, [
      ["town", towns],
      ["mine", mines],
    ]),
    tally(hasTally ? 23 : 13, [["gem", richness]]),
    badge("ed-handle", { x: corner, y: corner }, "+", 12),
  );
  if (keys.start) {
    // Who gets which start of a whole map is settled for each game.
    const [colour, sign] = scene.wheel.copies > 1 ? [colours[seat] ?? "", String(seat + 1)] : ["", "★"];
    made.classList.add("ed-start", ...(colour ? [colour] : []));
    made.append(badge("ed-seat", { x: -corner, y: -corner }, sign, 12));
  }
  if (made.matches(".ed-faulty")) made.append(alarm({ x: corner, y: -corner }));
  return made;
}
