// The page's side of the worker. Calls are answered one at a time, in order.

import { byId } from "./dom.ts";
import type { Call, Calls, Reply } from "./types.ts";
import { language, t } from "./words.ts";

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
  const packed = new Uint8Array(letters.length);
  for (let place = 0; place < letters.length; place++) packed[place] = letters.charCodeAt(place);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const module = compile();
// The first call reports a failure.
module.catch(() => undefined);
const script = URL.createObjectURL(new Blob([byId("worker").textContent], { type: "text/javascript" }));

/** A worker, started at its first call. Long work takes one of its own, so that it holds up nothing else. */
export class Engine {
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();

  /** The answer is worded in the language of the moment at which it was asked for. */
  readonly ask = <Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> => {
    const call = { name, args, language: language() };
    const answer = this.queue.then(() => this.send(call));
    this.queue = answer.catch(() => undefined);
    return answer as Promise<ReturnType<Calls[Name]>>;
  };

  /** Gives up the calls under way. They may never be answered. */
  stop(): void {
    this.worker?.terminate();
    [this.worker, this.queue] = [undefined, Promise.resolve()];
  }

  private async send(call: Call): Promise<unknown> {
    if (!this.worker) {
      const compiled = await module;
      this.worker = new Worker(script);
      this.worker.postMessage(compiled);
    }
    const worker = this.worker;
    const reply = await new Promise<Reply>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        resolve(data);
      };
      worker.onerror = ({ message }) => {
        resolve({ crash: message });
      };
      worker.postMessage(call);
    });
    if ("value" in reply) return reply.value;
    if ("refusal" in reply) {
      const { message, isId, setting } = reply.refusal;
      throw new Refusal(isId ? t(message) : message, setting);
    }
    // A module that has trapped may have left its memory in any state.
    worker.terminate();
    this.worker = undefined;
    throw new Refusal(t("page-crash", { cause: reply.crash }));
  }
}

/** For calls that are answered at once. */
export const { ask } = new Engine();
