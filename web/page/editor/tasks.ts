// Work whose failure is told in the page's floating notice, so that nothing moves from under the pointer.

import { errorView } from "../dom.ts";
import { tell } from "../notice.ts";

export function tellFailure(error: unknown): void {
  tell(() => errorView(error).textContent);
}

/** A handler that starts the work. */
export function task(work: () => Promise<void>): () => void {
  return () => {
    work().catch(tellFailure);
  };
}
