// Small helpers for building the page. Text is only ever set as text, never as markup.

export type Child = Node | string;

export function byId(id: string): HTMLElement;
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind;
export function byId(id: string, kind: new () => HTMLElement = HTMLElement): HTMLElement {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function table(header: string[], rows: Child[][]): HTMLTableElement {
  const row = (tag: "th" | "td", cells: Child[]) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element(
    "table",
    {},
    element("thead", {}, row("th", header)),
    element("tbody", {}, ...rows.map((cells) => row("td", cells))),
  );
}

/** A list, or nothing if there are no lines. */
export function list(className: string, lines: string[]): Child {
  return lines.length === 0
    ? ""
    : element("ul", { className }, ...lines.map((line) => element("li", {}, capitalised(line))));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function button(
  text: string,
  press: () => void,
  properties: Partial<HTMLButtonElement> = {},
): HTMLButtonElement {
  const made = element("button", { type: "button", ...properties }, text);
  made.addEventListener("click", press);
  return made;
}

export function paragraph(className: string, ...children: Child[]): HTMLElement {
  return element("p", { className }, ...children);
}

/** Shows that work is under way. */
export function busy(text: string): HTMLElement {
  return element("p", { className: "busy", role: "status" }, text);
}

/** Replaces a place's contents unless they are the same, so that focus stays and nothing is read out twice. */
export function fill(place: HTMLElement, ...children: Child[]): void {
  const next = element("div", {}, ...children);
  if (next.innerHTML !== place.innerHTML) place.replaceChildren(...next.childNodes);
}

export function onSubmit(id: string, submit: () => void): void {
  byId(id, HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}

export function errorView(error: unknown): HTMLElement {
  const message = error instanceof Error ? error.message : String(error);
  // A file's name keeps its case.
  const text = /^[^:]+\.\w+[:,]/.test(message) ? message : capitalised(message);
  return element("p", { className: "error", role: "alert" }, text);
}

/** Shows in `place` why something failed. */
export function complain(place: HTMLElement, error: unknown): void {
  place.replaceChildren(errorView(error));
}

/** Starts the work, and shows in `place` why it failed if it does. */
export function attempt(place: HTMLElement, work: () => Promise<void>): void {
  place.replaceChildren();
  work().catch((error: unknown) => {
    complain(place, error);
  });
}
