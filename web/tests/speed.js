// Times the page from the click to the finished map: `npm run speed`. It judges nothing.

import { test } from "node:test";
import { openPage } from "./browser.js";
import { choose } from "./host.js";

const SEEDS = 11;

test("a 176 map for 4 players under expert fairness", async (t) => {
  const page = await openPage(t);
  const browser = await page.context().browser().newBrowserCDPSession();
  // Unlike the clock's time, this means something on a busy machine.
  const processorTime = async () => {
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    return (
      1000 * processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime : 0), 0)
    );
  };
  await choose(page, { players: "4", size: "176", fairness: "expert" });
  const times = { clock: [], processor: [] };
  for (let seed = 1; seed <= SEEDS; seed++) {
    await choose(page, { seed: String(seed) });
    const before = await processorTime();
    times.clock.push(await page.evaluate(timeOneMap));
    times.processor.push((await processorTime()) - before);
  }
  for (const [kind, each] of Object.entries(times)) {
    const sorted = each.map(Math.round).sort((a, b) => a - b);
    t.diagnostic(
      `${kind}: first ${Math.round(each[0])} ms, median ${sorted[SEEDS >> 1]}, most ${sorted.at(-1)}`,
    );
  }
});

function timeOneMap() {
  return new Promise((resolve) => {
    const started = performance.now();
    document.getElementById("make").click();
    const finished = () => resolve(performance.now() - started);
    new MutationObserver(finished).observe(document.getElementById("result"), { childList: true });
  });
}
