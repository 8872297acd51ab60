// What the page keeps across a reload. A browser may refuse storage, and anything may be found in it.

/** A later format takes other keys, so that no release misreads or overwrites another's. */
const PREFIX = "h5rmg.1.";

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
    return false;
  }
}
