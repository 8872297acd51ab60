// What the page keeps across a reload. A browser may refuse storage, and anything may be found in it.

/** A later format takes other keys, so that no release misreads or overwrites another's. */
const PREFIX = "h5rmg.1.";

let refused: (() => void) | undefined;

/** What was stored, for the caller to check: undefined if nothing was, and null if it is damaged. */
export function recall(key: string): unknown {
  try {
    const text = localStorage.getItem(PREFIX + key);
    return text === null ? undefined : JSON.parse(text);
  } catch (error) {
    return error instanceof SyntaxError ? null : undefined;
  }
}

/** Whether the browser took it. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    refused?.();
    return false;
  }
}

export function onRefusal(listener: () => void): void {
  refused = listener;
}

/** Whether a stored value has each of the example's fields, with the same type. */
export function hasFields<Shape extends object>(value: unknown, example: Shape): value is Shape {
  if (typeof value !== "object" || value === null) return false;
  const fields = new Map(Object.entries(value));
  return Object.entries(example).every(
    ([name, sample]) => fields.get(name) !== null && typeof fields.get(name) === typeof sample,
  );
}
