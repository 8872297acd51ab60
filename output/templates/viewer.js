// The map page's viewer: zoom, pan, tips and overlays. src/report/viewer.rs writes its data.

/** @typedef {{floor: number, x: number, y: number}} Place In tiles, with y to the north. */
/** @typedef {Place & {radius: number, lines: string[]}} Thing */
/** @typedef {{orbit: number | null, colour: string, text: string}} Zone */
/** @typedef {{zone: number[], day: number[]}} Overlay */
/** @typedef {{plain: string, zones: string, days: string, faults: string[], reached: string[]}} Words */
/** @typedef {{size: number, things: Thing[], zones: Zone[], overlays: Overlay[], faults: (Place & {text: string})[], words: Words}} Data */
/** @typedef {{x: number, y: number}} Point A share of the viewport's side, from its top left. */

const ZOOM_STEP = 1.5;
/** The view never shows fewer tiles across. */
const CLOSEST_TILES = 20;
const SHOWN_TILES = 40;
const KEY_PAN = 0.1;
/** A press that moves fewer pixels than this is a tap. */
const TAP_PIXELS = 5;
/** A thing can be pointed at from at least this many pixels away. */
const POINTING_PIXELS = 12;
const OVERLAY_PIXELS = 1400;
const FAULT_RADIUS = 2.2;
/** Day 1, day 2 and so on; the last stands for all later days. */
const DAY_COLOURS = ["#3ddc84", "#b4e84a", "#ffe94d", "#ffb13d", "#ff7a45", "#f2557f", "#c56cf0", "#7d8cff"];

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

/**
 * @param {number[]} runs A value and a length in turn.
 * @returns {number[]}
 */
function unpack(runs) {
  return runs.flatMap((value, index) => (index % 2 ? [] : Array.from({ length: runs[index + 1] ?? 0 }, () => value)));
}

/** @type {Data} */
const data = JSON.parse(element("data", HTMLScriptElement).text);
const planes = data.overlays.map(({ zone, day }) => ({ zone: unpack(zone), day: unpack(day) }));
const controls = element("controls", HTMLFormElement);
const viewport = element("viewport", HTMLDivElement);
const stage = element("stage", HTMLDivElement);
const canvas = element("overlay", HTMLCanvasElement);
const tip = element("tip", HTMLDivElement);

/** `left` and `top` are the map's corner, as a {@link Point}. */
const view = { zoom: 1, left: 0, top: 0 };
/** @type {Place | null} What a "Show" button last asked for. */
let shown = null;
/** @type {number | null} The orbit under the pointer. */
let litOrbit = null;

/** @param {"floor" | "overlay"} name */
function chosen(name) {
  return new FormData(controls).get(name);
}

function floor() {
  return Number(chosen("floor") ?? 0);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

// Moving about

/**
 * @param {number} right
 * @param {number} down
 */
function pan(right, down) {
  view.left = clamp(view.left + right, 1 - view.zoom, 0);
  view.top = clamp(view.top + down, 1 - view.zoom, 0);
  stage.style.transform = `translate(${100 * view.left}%, ${100 * view.top}%) scale(${view.zoom})`;
  viewport.classList.toggle("zoomed", view.zoom > 1);
  tip.hidden = true;
}

/**
 * @param {number} factor
 * @param {Point} about The point that stays where it is.
 */
function zoom(factor, about = { x: 0.5, y: 0.5 }) {
  const before = view.zoom;
  view.zoom = clamp(before * factor, 1, data.size / CLOSEST_TILES);
  const growth = view.zoom / before - 1;
  pan((view.left - about.x) * growth, (view.top - about.y) * growth);
}

/**
 * @param {Place} place
 * @returns {Point}
 */
function pointOf({ x, y }) {
  return { x: view.left + (view.zoom * (x + 0.5)) / data.size, y: view.top + view.zoom * (1 - (y + 0.5) / data.size) };
}

/**
 * @param {Point} point
 * @returns {Place}
 */
function placeAt({ x, y }) {
  const [east, south] = [(x - view.left) / view.zoom, (y - view.top) / view.zoom];
  return { floor: floor(), x: east * data.size - 0.5, y: (1 - south) * data.size - 0.5 };
}

/**
 * @param {MouseEvent} event
 * @returns {Point}
 */
function pointer(event) {
  const box = viewport.getBoundingClientRect();
  return { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height };
}

/** @param {Place} place */
function show(place) {
  controls.querySelectorAll("input[name=floor]").forEach((input, index) => {
    if (input instanceof HTMLInputElement && index === place.floor) input.checked = true;
  });
  shown = place;
  redraw();
  zoom(data.size / SHOWN_TILES / view.zoom);
  const point = pointOf(place);
  pan(0.5 - point.x, 0.5 - point.y);
  viewport.scrollIntoView({ block: "nearest" });
  describe(pointOf(place));
}

// Overlays

/**
 * Fills each tile that has a value, and draws a line where the value changes.
 * @param {CanvasRenderingContext2D} pen
 * @param {number[]} plane
 * @param {(value: number) => string} colourOf
 */
function paintPlane(pen, plane, colourOf) {
  const { size } = data;
  plane.forEach((value, index) => {
    pen.fillStyle = value ? colourOf(value) : "#0005";
    pen.fillRect(index % size, Math.floor(index / size), 1, 1);
  });
  pen.fillStyle = "#000b";
  plane.forEach((value, index) => {
    const [x, y, east, north] = [index % size, Math.floor(index / size), plane[index + 1], plane[index + size]];
    if (value && east && east !== value) pen.fillRect(x + 0.9, y, 0.2, 1);
    if (value && north && north !== value) pen.fillRect(x, y + 0.9, 1, 0.2);
  });
}

/** @param {number} value */
function zoneColour(value) {
  const zone = data.zones[value - 1];
  if (!zone) return "#0000";
  return litOrbit === null || litOrbit === zone.orbit ? `${zone.colour}a0` : "#0005";
}

/** @param {number} day */
function dayColour(day) {
  return DAY_COLOURS[Math.min(day, DAY_COLOURS.length) - 1] ?? "#000000";
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Place} place
 * @param {string} colour
 */
function ring(pen, place, colour) {
  if (place.floor !== floor()) return;
  pen.beginPath();
  pen.arc(place.x + 0.5, place.y + 0.5, FAULT_RADIUS, 0, 2 * Math.PI);
  Object.assign(pen, { strokeStyle: "#000", lineWidth: 0.9 }).stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth: 0.5 }).stroke();
}

/** @returns {(string | HTMLElement)[]} */
function overlayKey() {
  const days = DAY_COLOURS.map((colour, index) => {
    const step = document.createElement("span");
    step.textContent = `${index + 1}${index + 1 === DAY_COLOURS.length ? "+" : ""}`;
    step.style.background = colour;
    return step;
  });
  const { words } = data;
  switch (chosen("overlay")) {
    case "zones":
      return [words.zones];
    case "days":
      return planes.length ? [words.days, ...days] : [words.days];
    case "faults":
      return [words.faults[floor()] ?? ""];
    default:
      return [words.plain];
  }
}

function redraw() {
  stage.querySelectorAll("img").forEach((picture, index) => {
    picture.hidden = index !== floor();
  });
  element("overlay-key", HTMLParagraphElement).replaceChildren(...overlayKey());
  const scale = Math.ceil(OVERLAY_PIXELS / data.size);
  canvas.width = canvas.height = scale * data.size;
  const [pen, plane, overlay] = [canvas.getContext("2d"), planes[floor()], chosen("overlay")];
  if (!pen) return;
  pen.setTransform(scale, 0, 0, -scale, 0, canvas.height);
  if (plane && overlay === "zones") paintPlane(pen, plane.zone, zoneColour);
  if (plane && overlay === "days") paintPlane(pen, plane.day, (day) => `${dayColour(day)}98`);
  if (overlay === "faults") for (const fault of data.faults) ring(pen, fault, "#ff3b30");
  if (shown) ring(pen, shown, "#fff");
}

// Tips

/**
 * @param {Place} a
 * @param {Place} b
 */
function distance(a, b) {
  return a.floor === b.floor ? Math.hypot(a.x - b.x, a.y - b.y) : Infinity;
}

/**
 * @param {Place} place
 * @returns {string[]}
 */
function thingLines(place) {
  const leastReach = (POINTING_PIXELS * data.size) / (viewport.clientWidth * view.zoom);
  const near = data.things.filter((thing) => distance(thing, place) <= Math.max(thing.radius, leastReach));
  return near.sort((a, b) => distance(a, place) - distance(b, place))[0]?.lines ?? [];
}

/** @param {Point} point */
function describe(point) {
  const [place, overlay] = [placeAt(point), chosen("overlay")];
  const tile = Math.round(place.y) * data.size + Math.round(place.x);
  const zone = overlay === "zones" ? data.zones[(planes[place.floor]?.zone[tile] ?? 0) - 1] : undefined;
  const day = overlay === "days" ? planes[place.floor]?.day[tile] : undefined;
  const faults = overlay === "faults" ? data.faults.filter((fault) => distance(fault, place) <= FAULT_RADIUS) : [];
  const lines = [...thingLines(place), zone?.text, day ? data.words.reached[day - 1] : "", ...faults.map(({ text }) => text)];
  const rows = lines.filter(Boolean).map((textContent) => Object.assign(document.createElement("div"), { textContent }));
  lightOrbit(zone?.orbit ?? null);
  tip.replaceChildren(...rows);
  tip.hidden = rows.length === 0;
  const [side, gap] = [viewport.clientWidth, 16];
  const top = point.y > 0.5 ? point.y * side - gap - tip.offsetHeight : point.y * side + gap;
  tip.style.left = `${clamp(point.x * side - tip.offsetWidth / 2, 0, side - tip.offsetWidth)}px`;
  tip.style.top = `${Math.max(top, 0)}px`;
}

/** @param {number | null} orbit */
function lightOrbit(orbit) {
  if (orbit === litOrbit) return;
  litOrbit = orbit;
  redraw();
}

// Input

/** @type {Map<number, Point>} Where each finger or button that is down was last seen. */
const presses = new Map();
let travelled = 0;

viewport.addEventListener("pointerdown", (event) => {
  viewport.setPointerCapture(event.pointerId);
  presses.set(event.pointerId, pointer(event));
  travelled = 0;
});

viewport.addEventListener("pointermove", (event) => {
  const [now, before] = [pointer(event), presses.get(event.pointerId)];
  if (!before) return describe(now);
  presses.set(event.pointerId, now);
  travelled += Math.hypot(now.x - before.x, now.y - before.y) * viewport.clientWidth;
  const other = [...presses.values()].find((press) => press !== now);
  if (!other) return pan(now.x - before.x, now.y - before.y);
  const spread = Math.hypot(before.x - other.x, before.y - other.y);
  if (spread > 0) zoom(Math.hypot(now.x - other.x, now.y - other.y) / spread, other);
});

viewport.addEventListener("pointerup", (event) => {
  presses.delete(event.pointerId);
  if (travelled < TAP_PIXELS) describe(pointer(event));
});

viewport.addEventListener("pointercancel", (event) => presses.delete(event.pointerId));

viewport.addEventListener("pointerleave", (event) => {
  // A finger leaves as soon as it lifts, and its tip should stay.
  if (event.pointerType === "touch") return;
  tip.hidden = true;
  lightOrbit(null);
});

viewport.addEventListener("dblclick", (event) => zoom(ZOOM_STEP ** 2, pointer(event)));

viewport.addEventListener("wheel", (event) => {
  // While the whole map shows, the wheel alone scrolls the page.
  if (!event.ctrlKey && view.zoom === 1) return;
  event.preventDefault();
  zoom(ZOOM_STEP ** clamp(-event.deltaY / 100, -1, 1), pointer(event));
});

/** @type {Record<string, () => void>} */
const KEYS = {
  "+": () => zoom(ZOOM_STEP),
  "=": () => zoom(ZOOM_STEP),
  "-": () => zoom(1 / ZOOM_STEP),
  0: () => zoom(0),
  ArrowLeft: () => pan(KEY_PAN, 0),
  ArrowRight: () => pan(-KEY_PAN, 0),
  ArrowUp: () => pan(0, KEY_PAN),
  ArrowDown: () => pan(0, -KEY_PAN),
};

viewport.addEventListener("keydown", (event) => {
  const act = KEYS[event.key];
  if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act();
});

element("zoom-in", HTMLButtonElement).addEventListener("click", () => zoom(ZOOM_STEP));
element("zoom-out", HTMLButtonElement).addEventListener("click", () => zoom(1 / ZOOM_STEP));
element("zoom-reset", HTMLButtonElement).addEventListener("click", () => zoom(0));

controls.addEventListener("change", () => {
  [shown, litOrbit, tip.hidden] = [null, null, true];
  redraw();
});

for (const button of document.querySelectorAll("button.show")) {
  const [floor = 0, x = 0, y = 0] = ["floor", "x", "y"].map((name) => Number(button.getAttribute(`data-${name}`)));
  button.addEventListener("click", () => show({ floor, x, y }));
}

redraw();
