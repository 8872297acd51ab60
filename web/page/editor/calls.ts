// What the editor asks of the worker. This file runs in the worker.

import * as rust from "../../dist/h5rmg_web.js";
import type { Bytes, Settings } from "../types.ts";
import type { AboutSample, Findings, Format, Opened, Review, Template } from "./shapes.ts";

export type Sample = AboutSample & { bytes: Bytes; picture: Bytes };

/** A `file` is the text of a review. */
export interface EditorCalls {
  editorFormat(): Format;
  editorOpen(fileName: string, bytes: Bytes): Opened;
  editorBuiltIn(settings: Settings, seed: number): Opened;
  editorReview(template: Template): Review;
  editorSample(file: string, settings: Settings, seed: number): Sample;
  /** Makes and plays one more map. `isFirst` starts a batch anew. */
  editorBatch(file: string, settings: Settings, isFirst: boolean): Findings;
}

const text = JSON.stringify;
const parsed = JSON.parse as (json: string) => never;

let batch: rust.EditorBatch | undefined;

export function editorCalls(language: string): EditorCalls {
  return {
    editorFormat: () => parsed(rust.editor_format(language)),
    editorOpen: (fileName, bytes) => parsed(rust.editor_open(language, fileName, bytes)),
    editorBuiltIn: (settings, seed) => parsed(rust.editor_built_in(language, text(settings), seed)),
    editorReview: (template) => parsed(rust.editor_review(language, text(template))),
    editorSample(file, settings, seed) {
      const made = rust.editor_sample(language, file, text(settings), seed);
      const about: AboutSample = parsed(made.about);
      const sample = { ...about, bytes: made.bytes as Bytes, picture: made.picture as Bytes };
      made.free();
      return sample;
    },
    editorBatch(file, settings, isFirst) {
      if (isFirst || !batch) batch = rust.EditorBatch.start(language, file, text(settings));
      return parsed(batch.step(language));
    },
  };
}
