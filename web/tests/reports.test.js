// The pages of `--report`, as the command line writes them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NARROW, h5rmg, open, screenshot, scrollsSideways } from "./browser.js";

const NAME = `</script><img src=x onerror="alert(1)"> & Дуэль`;
const SIZE = 136;
const LAPTOP = { width: 1366, height: 650 };

h5rmg(
  ...["generate", "--players", "3", "--size", `${SIZE}`, "--underground", "--no-puppet-master", "--seed", "1"],
  ...["--name", NAME, "-o", "fair.h5m", "--report", "fair.html"],
);
h5rmg("generate", "--players", "3", "--size", `${SIZE}`, "--fairness", "none", "--seed", "1", "-o", "loose.h5m");
assert.throws(() => h5rmg("check", "loose.h5m", "--fairness", "expert", "--report", "loose.html"), { status: 1 });

const dataOf = (page) => page.locator("#data").evaluate((script) => JSON.parse(script.text));
const zoomOf = (page) => page.locator("#stage").evaluate((stage) => new DOMMatrix(getComputedStyle(stage).transform).a);
const choose = (page, label) => page.locator("#controls label", { hasText: label }).click();

/** Where a place is in the viewport while the whole map shows. */
async function position(page, { x, y }) {
  const { width } = await page.locator("#viewport").boundingBox();
  return { position: { x: ((x + 0.5) / SIZE) * width, y: (1 - (y + 0.5) / SIZE) * width } };
}

/** The overlay's red, green, blue and alpha at a tile. */
function overlayAt(page, { x, y }) {
  return page.locator("#overlay").evaluate(
    (canvas, [across, down]) => [...canvas.getContext("2d").getImageData(across * canvas.width, down * canvas.width, 1, 1).data],
    [(x + 0.5) / SIZE, 1 - (y + 0.5) / SIZE],
  );
}

/** For each zone with a start, a tile in it. */
function startTiles({ zones, overlays }) {
  const plane = overlays[0].zone.flatMap((value, n, runs) => (n % 2 ? [] : Array(runs[n + 1]).fill(value)));
  const starts = zones.flatMap(({ text }, n) => (text.includes("start of player") ? [plane.indexOf(n + 1)] : []));
  return starts.map((index) => ({ x: index % SIZE, y: Math.floor(index / SIZE) }));
}

test("a map's page gives the verdict, the gaps, the rules and the zones, and its name stays text", async (t) => {
  const page = await open(t, "fair.html");
  assert.equal(await page.locator("h1").textContent(), NAME);
  assert.equal(await page.title(), NAME);
  assert.match(await page.locator("#verdict.pass").textContent(), /advanced/);
  assert.match(await page.locator('.gap.pass[data-measure="walk"] .figure').textContent(), /%\s+limit 10%/);
  assert.match(await page.locator("#rules").textContent(), /Puppet Master/i);
  assert.equal(await page.locator("#players tbody tr").count(), 3);
  assert.equal(await page.locator("#graph svg g > title").count(), (await dataOf(page)).zones.length);
  assert.equal(await scrollsSideways(page), false);
  await screenshot(page, "report");
  await page.setViewportSize(LAPTOP);
  for (const key of [".legend img", "#overlay-key"]) {
    const { y, height } = await page.locator(key).boundingBox();
    assert.ok(y + height < LAPTOP.height, `${key} is below the fold`);
  }
});

test("pointing at a guard names it, on either floor", async (t) => {
  const page = await open(t, "fair.html");
  const { things } = await dataOf(page);
  for (const [floor, name] of ["Surface", "Underground"].entries()) {
    await choose(page, name);
    assert.equal(await page.locator("#stage img:visible").getAttribute("alt"), name);
    const guard = things.find((thing) => thing.floor === floor && thing.lines.some((line) => line.startsWith("Power")));
    await page.locator("#viewport").hover(await position(page, guard));
    assert.deepEqual(await page.locator("#tip:visible div").allTextContents(), guard.lines);
  }
  await screenshot(page, "report-underground");
});

test("the map zooms and moves by button, key, wheel and drag", async (t) => {
  const page = await open(t, "fair.html");
  const left = async () => (await page.locator("#stage").boundingBox()).x;
  await page.getByLabel("Zoom in").click();
  await page.locator("#viewport").press("+");
  assert.equal(await zoomOf(page), 2.25);
  const centred = await left();
  await page.locator("#viewport").press("ArrowRight");
  assert.ok((await left()) < centred);
  await page.mouse.move(300, 400);
  await page.mouse.down();
  await page.mouse.move(500, 400);
  await page.mouse.up();
  assert.ok((await left()) > centred);
  await page.mouse.wheel(0, -100);
  await page.waitForFunction(() => document.querySelector("#stage").style.transform.includes("scale(3.375)"));
  await page.getByRole("button", { name: "Fit" }).click();
  assert.equal(await zoomOf(page), 1);
});

test("the overlays colour twin zones alike and count the days", async (t) => {
  const page = await open(t, "fair.html");
  const starts = startTiles(await dataOf(page));
  assert.equal(starts.length, 3);
  assert.equal((await overlayAt(page, starts[0]))[3], 0);
  await choose(page, "Twin zones");
  const colours = await Promise.all(starts.map((tile) => overlayAt(page, tile)));
  assert.deepEqual(colours, Array(3).fill(colours[0]));
  assert.notDeepEqual(colours[0], await overlayAt(page, { x: 0, y: 0 }));
  await screenshot(page, "report-zones");
  await page.locator("#viewport").hover(await position(page, starts[0]));
  assert.match(await page.locator("#tip").textContent(), /start of player/);
  await choose(page, "Walking days");
  await page.locator("#viewport").hover(await position(page, starts[0]));
  assert.match(await page.locator("#tip").textContent(), /Reached on day [1-3]$/);
  await screenshot(page, "report-days");
});

test("a failing map's page shows each fault where it lies", async (t) => {
  const page = await open(t, "loose.html");
  const [fault] = (await dataOf(page)).faults;
  assert.match(await page.locator("#verdict.fail").textContent(), /expert/);
  assert.ok((await page.locator(".gap.fail").count()) > 0);
  await choose(page, "Faults");
  await page.locator("#viewport").hover(await position(page, fault));
  assert.ok((await page.locator("#tip div").allTextContents()).includes(fault.text));
  await screenshot(page, "report-faults");
  await page.locator(".faults button.show").first().click();
  assert.ok((await zoomOf(page)) > 2);
  assert.ok((await page.locator("#tip div").allTextContents()).includes(fault.text));
});

test("on a phone the page fits, and a tap names a town", async (t) => {
  const page = await open(t, "fair.html", { viewport: NARROW, hasTouch: true });
  const town = (await dataOf(page)).things.find(({ lines }) => lines.includes("Player 2"));
  await page.locator("#viewport").tap(await position(page, town));
  assert.deepEqual(await page.locator("#tip:visible div").allTextContents(), town.lines);
  assert.equal(await scrollsSideways(page), false);
  await screenshot(page, "report-narrow");
});

test("a batch's page plots each combination's gaps and seats, and shows the worst maps", async (t) => {
  h5rmg("batch", "--seeds", "1..12", "--players", "2,3", "--fairness", "none,expert", "--report", "batch.html");
  const page = await open(t, "batch.html");
  assert.equal(await page.locator("#verdict").textContent(), "48 made, 0 failed");
  const walk = page.locator('.chart[data-measure="walk"]');
  const heights = await walk.locator("path.finished").evaluateAll((bars) => bars.map((bar) => bar.getBBox().height));
  assert.deepEqual(heights, [96, 96, 96, 96]);
  assert.equal(await walk.locator("path.limit").count(), 2);
  assert.equal(await page.locator("#bias tbody tr").last().locator("svg").first().locator("g").count(), 3);
  assert.ok(await page.locator("#worst img").first().evaluate((picture) => picture.naturalWidth > 400));
  assert.match(await page.locator("#worst code").first().textContent(), /^h5rmg generate .*--seed \d+/);
  await screenshot(page, "batch");
  await page.setViewportSize(NARROW);
  assert.equal(await scrollsSideways(page), false);
});
