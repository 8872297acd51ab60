// The template editor.

import type { EditorHost } from "../types.ts";

export function mountEditor(root: HTMLElement, host: EditorHost): void {
  root.append(host.menu().release);
}
