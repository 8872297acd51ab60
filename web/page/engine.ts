// The page's side of the worker. Calls are answered one at a time, in order.

import { byId } from "./dom.ts";
import type { Call, Calls, Reply } from "./types.ts";

/** An error that the user can act on. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly setting: string | null = null,
  ) {
    super(message);
  }
}

/** The module is in the page as gzip in base 64, since a page opened from disk may fetch nothing. */
async function compile(): Promise<WebAssembly.Module> {
  const letters = atob(byId("wasm").textContent);
  const packed = new Uint8Array(letters.length).map((_, place) => letters.charCodeAt(place));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const module = compile();
const script = URL.createObjectURL(new Blob([byId("worker").textContent], { type: "text/javascript" }));
let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function send(call: Call): Promise<unknown> {
  if (!worker) {
    const compiled = await module;
    worker = new Worker(script);
    worker.postMessage(compiled);
  }
  const listening = worker;
  const reply = await new Promise<Reply>((resolve) => {
    listening.onmessage = ({ data }: MessageEvent<Reply>) => {
      resolve(data);
    };
    listening.onerror = ({ message }) => {
      resolve({ crash: message });
    };
    listening.postMessage(call);
  });
  if ("value" in reply) return reply.value;
  if ("refusal" in reply) throw new Refusal(reply.refusal.message, reply.refusal.setting);
  // A module that has trapped may have left its memory in any state.
  worker.terminate();
  worker = undefined;
  throw new Refusal(`h5rmg stopped unexpectedly (${reply.crash}). This is a bug; another seed may avoid it`);
}

export function ask<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  const answer = queue.then(() => send({ name, args }));
  queue = answer.catch(() => undefined);
  return answer as Promise<ReturnType<Calls[Name]>>;
}
