// Times the page from the click to the finished map: `npm run speed`. It judges nothing.

import { join } from "node:path";
import { test } from "node:test";
import { open, root } from "./browser.js";

const SEEDS = 11;

test("a 176 map for 4 players under expert fairness", async (t) => {
  const page = await open(t, join(root, "web/dist/h5rmg.html"));
  await page.locator("#make").waitFor();
  t.diagnostic(`ready ${Math.round(await page.evaluate(() => performance.now()))} ms after opening`);
  for (const [name, value] of Object.entries({ players: "4", size: "176", fairness: "expert" })) {
    await page.selectOption(`#setting-${name}`, value);
  }
  const times = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    await page.fill("#seed", String(seed));
    times.push(await page.evaluate(timeOneMap));
  }
  const [first, sorted] = [times[0], times.toSorted((a, b) => a - b)];
  t.diagnostic(`first ${first} ms, median ${sorted[SEEDS >> 1]} ms, slowest ${sorted.at(-1)} ms`);
});

function timeOneMap() {
  return new Promise((resolve) => {
    const started = performance.now();
    document.getElementById("make").click();
    const finished = () => resolve(Math.round(performance.now() - started));
    new MutationObserver(finished).observe(document.getElementById("result"), { childList: true });
  });
}
