// A control for each kind of value that a key takes. Each can be set without typing.

import { element } from "../dom.ts";
import { language, t } from "../words.ts";
import { wordLabel } from "./labels.ts";
import { asList, asText } from "./model.ts";
import type { Input, Value } from "./shapes.ts";
import { iconButton } from "./svg.ts";

/** One key of the selected part. */
export interface Field {
  /** For the control that its label names. */
  id: string;
  label: string;
  /** What the template says. */
  given(): Value | undefined;
  /** What that comes to, or else the default. Undefined is left to the generator. */
  inEffect(): Value | undefined;
  /** Undefined takes the key out. Changes that are `ongoing` are undone together. */
  set(value: Value | undefined, ongoing?: "ongoing"): void;
}

export interface Control {
  node: HTMLElement;
  show(): void;
}

export type InputOf<Kind extends Input["kind"]> = Extract<Input, { kind: Kind }>;

export function current(field: Field): Value | undefined {
  return field.given() ?? field.inEffect();
}

export function group(field: Field, role: string, className: string, ...children: Node[]): HTMLElement {
  return element("div", { id: field.id, role, ariaLabel: field.label, className }, ...children);
}

export function flagControl(field: Field): Control {
  const node = element("input", { type: "checkbox", id: field.id });
  node.addEventListener("change", () => {
    field.set(node.checked || undefined);
  });
  return { node, show: () => (node.checked = current(field) === true) };
}

/** Longer texts get a box of several lines. */
const LONGEST_LINE = 100;

export function textControl(field: Field, { most }: InputOf<"text">): Control {
  const node = most > LONGEST_LINE ? element("textarea", { rows: 3 }) : element("input", { type: "text" });
  Object.assign(node, { id: field.id, maxLength: most, autocomplete: "off" });
  node.addEventListener("input", () => {
    field.set(node.value || undefined, "ongoing");
  });
  return {
    node,
    show() {
      node.placeholder = asText(field.inEffect());
      if (node.value !== asText(field.given())) node.value = asText(field.given());
    },
  };
}

/** The numbers that the slider and the buttons stop at. They lie closer where a step means more. */
function stopsOf({ least, most, step }: InputOf<"number">): number[] {
  const stride = (from: number) => Math.max(step, from >= 10 ? 1 : from >= 3 ? 0.5 : from >= 0.5 ? 0.1 : 0);
  const stops = [];
  for (let stop = least; stop <= most; stop = Number((stop + stride(stop)).toFixed(2))) stops.push(stop);
  return stops;
}

/** What is no number goes to the library as it is, which says so. */
function typed(text: string): Value | undefined {
  if (text.trim() === "") return undefined;
  const number = Number(text.replace(",", "."));
  return Number.isFinite(number) ? number : text;
}

function written(value: Value | undefined): string {
  const format = { useGrouping: false, maximumFractionDigits: 20 };
  return typeof value === "number" ? value.toLocaleString(language(), format) : asText(value);
}

export function numberControl(field: Field, input: InputOf<"number">): Control {
  const stops = stopsOf(input);
  const now = () => [field.given(), field.inEffect()].find((value) => typeof value === "number") ?? -Infinity;
  const up = () => {
    field.set(stops.find((stop) => stop > now()) ?? input.most);
  };
  const down = () => {
    field.set(stops.filter((stop) => stop < now()).pop() ?? input.least);
  };
  const box = element("input", { type: "text", id: field.id, inputMode: "decimal", autocomplete: "off" });
  box.addEventListener("input", () => {
    field.set(typed(box.value), "ongoing");
  });
  box.addEventListener("keydown", (event) => {
    const step = { ArrowUp: up, ArrowDown: down }[event.key];
    step?.();
    if (step) event.preventDefault();
  });
  // The keyboard has the box, with its arrow keys, so the rest are no stops for it.
  const slider = element("input", { type: "range", max: String(stops.length - 1), ariaLabel: field.label });
  slider.addEventListener("input", () => {
    field.set(stops[slider.valueAsNumber], "ongoing");
  });
  const less = iconButton(t("editor-less", { name: field.label }), down, "minus");
  const more = iconButton(t("editor-more", { name: field.label }), up, "plus");
  less.tabIndex = more.tabIndex = slider.tabIndex = -1;
  return {
    node: element("div", { className: "ed-number" }, slider, less, box, more),
    show() {
      box.placeholder = written(field.inEffect()) || t("editor-auto");
      if (typed(box.value) !== field.given()) box.value = written(field.given());
      slider.value = String(Math.max(1, stops.filter((stop) => stop <= now()).length) - 1);
      slider.ariaValueText = box.value || box.placeholder;
    },
  };
}

function pill(input: HTMLInputElement, text: string): HTMLElement {
  return element("label", { className: "ed-pill" }, input, element("span", {}, text));
}

export function choiceControl(field: Field, { vocabulary, words }: InputOf<"choice">): Control {
  const choices = words.map((word) => {
    const radio = element("input", { type: "radio", name: field.id });
    radio.addEventListener("change", () => {
      field.set(word.value);
    });
    const node = pill(radio, wordLabel(vocabulary, word));
    if (vocabulary === "terrain") node.dataset.ground = asText(word.value);
    return { node, radio, word };
  });
  return {
    node: group(field, "radiogroup", "ed-pills", ...choices.map(({ node }) => node)),
    show() {
      for (const { radio, word } of choices) radio.checked = word.value === current(field);
    },
  };
}

export function playersControl(field: Field, { counts }: InputOf<"players">): Control {
  const boxes = counts.map((count) => ({ count, box: element("input", { type: "checkbox" }) }));
  const node = group(field, "group", "ed-pills", ...boxes.map(({ count, box }) => pill(box, String(count))));
  node.addEventListener("change", () => {
    field.set(boxes.filter(({ box }) => box.checked).map(({ count }) => count));
  });
  return {
    node,
    show() {
      for (const { count, box } of boxes) box.checked = asList(current(field)).includes(count);
    },
  };
}
