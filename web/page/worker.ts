// Runs the generator off the page's thread. The first message is the compiled module; the rest are calls.

import * as rust from "../dist/h5rmg_web.js";
import { editorCalls } from "./editor/calls.ts";
import type { AboutMap, Bytes, Call, Calls, HostCalls, Made, Reply } from "./types.ts";

const text = JSON.stringify;
// Each call's JSON has the shape that `Calls` names, which the browser tests hold it to.
const parsed = JSON.parse as (json: string) => never;

function unpacked(made: rust.MapFile): Made {
  const about: AboutMap = parsed(made.about);
  const bytes = made.bytes as Bytes;
  made.free();
  return { ...about, bytes };
}

const hostCalls: HostCalls = {
  menu: () => parsed(rust.menu()),
  template: (fileName, bytes) => parsed(rust.template(fileName, bytes)),
  resolve: (settings, template) => parsed(rust.resolve(text(settings), template)),
  make: (submitted, template) => unpacked(rust.make(text(submitted), template)),
  makeFromCode: (code, template) => unpacked(rust.make_from_code(code, template)),
  check: (archive, demands) => parsed(rust.check(archive, text(demands))),
  preview: (archive) => rust.preview(archive) as Bytes,
  report: (archive, demands) => rust.report(archive, text(demands)),
  readPreset: (bytes) => parsed(rust.read_preset(bytes)),
  writePreset: (settings) => rust.write_preset(text(settings)),
};

function answer({ name, args, language }: Call): Reply {
  const calls: Calls = { ...hostCalls, ...editorCalls(language) };
  try {
    return { value: (calls[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (thrown) {
    return typeof thrown === "string" ? { refusal: parsed(thrown) } : { crash: String(thrown) };
  }
}

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  if (data instanceof WebAssembly.Module) rust.initSync({ module: data });
  else self.postMessage(answer(data));
};
