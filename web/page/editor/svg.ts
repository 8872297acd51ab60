// Building SVG, and the editor's icons.

import { type Child, button as plainButton, element } from "../dom.ts";

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** Strokes in a box of 16. */
export const ICONS = {
  town: "M2 14V3h2.5v2.5h2.2V3h2.6v2.5h2.2V3H14v11zM6.5 14v-3.5h3V14",
  mine: "M2.5 13.5 11 5M4 3q7-1.5 8.7 1.3Q14.5 7 13 12q-.5-4.5-2.5-6.5T4 3",
  gem: "M4.5 3h7l3 4L8 14 1.5 7zM1.5 7h13",
  key: "M2 8a2.7 2.7 0 1 0 5.4 0A2.7 2.7 0 1 0 2 8M7.4 8H14v3M11.2 8v2",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  zone: "M1.5 8a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M8 5v6M5 8h6",
  shared: "M4.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 2l3.5 3.5M14 2l-3.5 3.5M2 14l3.5-3.5M14 14l-3.5-3.5",
  link: "M1.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M9.5 4a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M6 10l4-4",
  copy: "M5.5 5.5h8v8h-8zM2.5 10.5v-8h8",
  bin: "M2.5 4h11M6 4V2h4v2M4 4l.7 10h6.6L12 4",
  undo: "M5.5 2.5 2 6l3.5 3.5M2 6h8a3.75 3.75 0 0 1 0 7.5H7",
  redo: "M10.5 2.5 14 6l-3.5 3.5M14 6H6a3.75 3.75 0 0 0 0 7.5h3",
  tidy: "M7 3l1.4 4.1L12.5 8.5 8.4 9.9 7 14 5.6 9.9 1.5 8.5 5.6 7.1zM13 1.5v3M11.5 3h3",
  fit: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  file: "M3.5 1.5h6l3 3v10h-9zM8 6.5v5M5.5 9h5",
  folder: "M1.5 13V3h4.5l1.5 2h7v8z",
  save: "M8 2v8M4.5 7 8 10.5 11.5 7M2.5 11v3h11v-3",
  left: "M10 3 5 8l5 5",
  right: "M6 3l5 5-5 5",
  close: "M4 4l8 8M12 4l-8 8",
  swap: "M5 13V3M2 6l3-3 3 3M11 3v10M8 10l3 3 3-3",
  help: "M5 5.5a3 3 0 1 1 4.5 2.6Q8 9 8 10.5M8 13.5v.1",
};

export function icon(name: keyof typeof ICONS): SVGSVGElement {
  return svg(
    "svg",
    { class: "ed-icon", viewBox: "0 0 16 16", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

export function button(label: string, act: () => void, picture?: keyof typeof ICONS): HTMLButtonElement {
  // One that has nothing to do keeps the focus, which a disabled one would drop.
  const made = plainButton("", () => {
    if (made.ariaDisabled !== "true") act();
  });
  made.append(picture ? icon(picture) : "", element("span", {}, label));
  return made;
}

export function iconButton(label: string, act: () => void, picture: keyof typeof ICONS): HTMLButtonElement {
  const made = Object.assign(button("", act), { className: "ed-square", ariaLabel: label, title: label });
  made.replaceChildren(icon(picture));
  return made;
}
