// Taking files from the user, and handing them out.

import { attempt, element } from "./dom.ts";
import type { Bytes } from "./types.ts";

/** How long a download is given to start, in milliseconds. */
const DOWNLOAD_START = 60_000;

export interface UserFile {
  name: string;
  bytes: Bytes;
}

export function download(fileName: string, contents: Bytes | string): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  element("a", { href, download: fileName }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, DOWNLOAD_START);
}

/** Lets a file be dropped on an input's label, or chosen by mouse or keyboard. Errors go to `messages`. */
export function acceptFiles(
  input: HTMLInputElement,
  messages: HTMLElement,
  largest: number,
  take: (file: UserFile) => Promise<void>,
): void {
  const read = (file: File | undefined) => {
    if (!file) return;
    attempt(messages, async () => {
      if (file.size > largest) throw new Error(`${file.name}: the file is larger than any map or template`);
      await take({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    });
  };
  input.addEventListener("change", () => {
    read(input.files?.[0]);
    // Otherwise a file that was edited could not be chosen a second time.
    input.value = "";
  });
  const target = input.closest("label") ?? input;
  for (const kind of ["dragover", "dragleave", "drop"]) {
    target.addEventListener(kind, () => target.classList.toggle("over", kind === "dragover"));
  }
  target.addEventListener("drop", (event) => {
    if (event instanceof DragEvent) read(event.dataTransfer?.files[0]);
  });
}

/** A file that misses its target would otherwise replace the page, and with it the settings. */
export function ignoreStrayDrops(): void {
  for (const kind of ["dragover", "drop"] as const) {
    window.addEventListener(kind, (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
}
