// Runs the generator off the page's thread. The first message is the compiled module; the rest are calls.

import * as rust from "../dist/h5rmg_web.js";
import { editorCalls } from "./editor/calls.ts";
import type { UserFile } from "./files.ts";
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

function file(template: UserFile | undefined): rust.UserFile | undefined {
  return template && new rust.UserFile(template.name, template.bytes);
}

const hostCalls = (language: string): HostCalls => ({
  menu: () => parsed(rust.menu(language)),
  template: (fileName, bytes) => parsed(rust.template(language, fileName, bytes)),
  sketch: (settings, template) => parsed(rust.sketch(language, text(settings), file(template))),
  seating: (settings, template) => parsed(rust.seating(language, text(settings), file(template))),
  resolve: (submitted, template) => parsed(rust.resolve(language, text(submitted), file(template))),
  make: (submitted, template) => unpacked(rust.make(language, text(submitted), file(template))),
  makeFromCode: (code, template) => unpacked(rust.make_from_code(language, code, file(template))),
  check: (archive, demands) => parsed(rust.check(language, archive, text(demands))),
  preview: (archive) => rust.preview(language, archive) as Bytes,
  report: (archive, demands) => rust.report(language, archive, text(demands)),
  play: (archive) => rust.play(language, archive),
  readPreset: (bytes) => parsed(rust.read_preset(language, bytes)),
  writePreset: (settings) => rust.write_preset(language, text(settings)),
  overlay: (upper, lower) => parsed(rust.overlay(language, text(upper), text(lower))),
  newSecret: (player, random) => parsed(rust.new_secret(language, player, random)),
  rollCall: (chat) => parsed(rust.roll_call(language, chat)),
  hasPledge: (chat, pledge) => rust.has_pledge(chat, pledge),
  drawnSeed: (chat, number) => rust.drawn_seed(language, chat, number),
  codeSeed: (code) => rust.code_seed(language, code),
});

function answer({ name, args, language }: Call): Reply {
  const calls: Calls = { ...hostCalls(language), ...editorCalls(language) };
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
