// Taking files from the user, and handing them out.

import { attempt, element } from "./dom.ts";
import { tell } from "./notice.ts";
import { hasFields } from "./storage.ts";
import type { Bytes } from "./types.ts";
import { t } from "./words.ts";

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
  const read = (files: FileList | null | undefined) => {
    const [file, another] = files ?? [];
    if (!file) return;
    attempt(messages, async () => {
      if (another) throw new Error(t("page-one-file"));
      // One byte too many is enough for the library to refuse it.
      const reading = file.slice(0, largest + 1).arrayBuffer();
      const buffer = await reading.catch(() =>
        Promise.reject(new Error(t("page-unreadable", { file: file.name }))),
      );
      await take({ name: file.name, bytes: new Uint8Array(buffer) });
    });
  };
  input.addEventListener("change", () => {
    read(input.files);
    // Otherwise a file that was edited could not be chosen a second time.
    input.value = "";
  });
  const target = input.closest("label") ?? input;
  for (const kind of ["dragover", "dragleave", "drop"]) {
    target.addEventListener(kind, () => target.classList.toggle("over", kind === "dragover"));
  }
  target.addEventListener("drop", (event) => {
    if (event instanceof DragEvent) read(event.dataTransfer?.files);
    event.preventDefault();
  });
}

/** A file that misses its target would otherwise replace the page. */
export function catchStrayDrops(): void {
  for (const kind of ["dragover", "drop"] as const) {
    window.addEventListener(kind, (event) => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (kind === "drop") tell(() => t("page-stray-drop"));
    });
  }
}

/** A file as it is stored: a letter for each byte. */
export interface PackedFile {
  name: string;
  letters: string;
}

/** Browsers store about five million letters in all, so a file of more than `largest` comes back empty. */
export function packed({ name, bytes }: UserFile, largest: number): PackedFile {
  return {
    name,
    letters: Array.from(bytes.length > largest ? [] : bytes, (byte) => String.fromCharCode(byte)).join(""),
  };
}

export function unpacked({ name, letters }: PackedFile): UserFile {
  return { name, bytes: Uint8Array.from(letters, (letter) => letter.charCodeAt(0)) };
}

export function isPackedFile(value: unknown): value is PackedFile {
  return hasFields(value, { name: "", letters: "" });
}
