// Making, sharing and checking maps in the page.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NARROW, downloaded, drop, generate, h5rmg, openPage, root, scratch, shows } from "./browser.js";
import { TEMPLATE, choose, downloadMap, make, pasteCode, reload } from "./host.js";

const codeOf = (page) => page.textContent("#made-code");

test("a map has the bytes that the command line makes from its code, and names its edition", async (t) => {
  const page = await openPage(t);
  await page.click("#game-pairs");
  await choose(page, { size: "96", edition: "hof" });
  await make(page);
  const [map, made] = [await downloadMap(page), generate("--code", await codeOf(page))];
  assert.ok(map.bytes.equals(made.bytes));
  assert.deepEqual([map.name, await page.textContent("#made-checksum")], [made.file, made.checksum]);
  await shows(page, "#result", "2v2 · 96 × 96 · Hammers of Fate");
  await shows(page, "#result .pass", "Sound, and fair at the advanced level");
  assert.deepEqual(await page.locator("#result .team").allTextContents(), [
    "Team 1",
    "Team 1",
    "Team 2",
    "Team 2",
  ]);
});

test("a code is found among other words, and a mistyped one leaves the last map on offer", async (t) => {
  const name = '<img src=x onerror=alert(1)> & "Ночь"';
  const made = generate("--size", "72", "--ban", "utopia", "--seed", "18446744073709551615", "--name", name);
  const page = await openPage(t);
  await pasteCode(page, `[21:05] Anna: код ${made.code.toLowerCase()}, gl hf`);
  assert.ok((await downloadMap(page)).bytes.equals(made.bytes));
  assert.equal(await page.textContent("#made-name"), name);
  assert.equal(await page.textContent("#made-seed"), "18446744073709551615");
  await shows(page, "#status", "Made from a code");

  await pasteCode(page, made.code.slice(0, -2));
  await shows(page, "#code-messages", "mistyped");
  await shows(page, "#status", "Below is the earlier map");
  assert.ok((await downloadMap(page)).bytes.equals(made.bytes));
  await page.fill("#code", "");
  assert.equal(await page.textContent("#code-messages"), "");

  const first = readFileSync(join(root, "tests/fixtures/v1/code.txt"), "utf8").trim();
  await pasteCode(page, `${first} or ${made.code}?`);
  await shows(page, "#code-messages", "several codes");
  await page.click("#adopt");
  await shows(page, "#notice", "Size: 72 · Bans: Dragon Utopia");

  const today = generate("--code", first);
  await pasteCode(page, first);
  assert.ok((await downloadMap(page)).bytes.equals(today.bytes));
  assert.equal(await page.locator("#result").getByText("This is not the sender's file").count(), 1);
});

test("every press of Make gives a map, nothing else does, and each comes back from the history", async (t) => {
  const page = await openPage(t);
  await choose(page, { size: "72" });
  const status = await page.evaluate(() => {
    document.getElementById("make").click();
    document.getElementById("make").click();
    return document.querySelector("#status .busy").textContent;
  });
  assert.equal(status, "Making 2 maps…");
  const [second, code] = [await downloadMap(page), await codeOf(page)];
  for (const control of ["#setting-mirror", "#name", '[name="size"]:checked'])
    await page.press(control, "Enter");
  assert.deepEqual([await page.textContent("#status"), await codeOf(page)], ["", code]);

  await choose(page, { monsters: "weak" });
  await shows(page, "#status", "The settings have changed since");
  await choose(page, { monsters: "normal" });
  assert.equal(await page.textContent("#status"), "");
  await choose(page, { players: "8" });
  await make(page);
  await shows(page, "#status", "too small for 8 players");
  await choose(page, { players: "2" });
  assert.equal(await page.locator(".error").count(), 0);

  await reload(page);
  const earlier = page.locator("#history li button");
  assert.equal(await earlier.count(), 2);
  await earlier.last().click();
  assert.notEqual((await downloadMap(page)).name, second.name);
  await earlier.first().click();
  assert.ok((await downloadMap(page)).bytes.equals(second.bytes));
});

test("a template file goes along with its code, for the host and for the guest", async (t) => {
  writeFileSync(join(scratch, "mine.toml"), TEMPLATE);
  const made = generate("--template", "mine.toml", "--size", "72", "--seed", "2");
  const host = await openPage(t);
  await drop(host, "#template-file", "mine.toml", TEMPLATE);
  await shows(host, "#template-about", "Mine");
  await choose(host, { size: "72", seed: "2" });
  await make(host);
  assert.equal(await codeOf(host), made.code);
  await shows(host, "#result", "Send the template file mine.toml along with the code");
  const sent = await downloaded(host, () => host.click("#download-template"));

  const guest = await openPage(t);
  await pasteCode(guest, made.code);
  await shows(guest, "#code-messages", "needs a template file");
  await drop(guest, "#code-file", "theirs.toml", sent.bytes);
  assert.ok((await downloadMap(guest)).bytes.equals(made.bytes));
  await reload(guest);
  await guest.click("#history li button");
  assert.ok((await downloadMap(guest)).bytes.equals(made.bytes));
});

test("the picture, the notes and the bot's games lie behind one veil, and no promise is not green", async (t) => {
  const asking = TEMPLATE.replace("[[link]]", 'required = ["dragon utopia"]\n[[link]]');
  writeFileSync(join(scratch, "asking.toml"), asking);
  const made = generate(
    ..."--template asking.toml --ban utopia --fairness none --size 72 --seed 1".split(" "),
  );
  const page = await openPage(t);
  await drop(page, "#template-file", "asking.toml", asking);
  await shows(page, "#template-about", "Mine");
  await pasteCode(page, made.code);
  await shows(page, "#result .undecided", "no promise of fairness");
  assert.equal(await page.locator("#result :is(.pass, img)").count(), 0);
  assert.doesNotMatch(await page.textContent("#result"), /left out of .start|bot/);

  await page.getByText("Show the map").click();
  await shows(page, ".veil", /left out of .start/);
  assert.ok((await page.locator(".veil img").evaluate((image) => image.naturalWidth)) > 400);
  await page.getByRole("button", { name: "Have a bot play it" }).click();
  const [gap] = /The outcome gap is [\d.]+%/.exec(h5rmg("play", made.file));
  await shows(page, ".veil .played", gap);
  const report = await downloaded(page, () => page.getByText("Download the full report").click());
  assert.ok(report.bytes.includes(await page.textContent("#made-name")));
});

test("a dropped map is judged without its places, and a broken one leaves no verdict behind", async (t) => {
  const { bytes, file } = generate("--fairness", "basic", "--size", "72", "--seed", "1");
  const page = await openPage(t);
  await page.click("#tab-check");
  await drop(page, "#map-file", "basic.h5m", bytes);
  await shows(page, "#checked", "fair at the basic level");
  await page.check('[name="demanded"][value="expert"]');
  await shows(page, "#checked", "Fails. It meets basic fairness.");
  assert.ok((await page.locator("#checked .faults li").count()) > 0);
  const place = /\(\d+, ?\d+/;
  assert.throws(() => h5rmg("check", file, "--fairness", "expert"), { stdout: place });
  assert.doesNotMatch(await page.textContent("#checked"), place);
  await page.getByText("Show the map").click();
  await shows(page, ".veil", place);

  await drop(page, "#map-file", "cut.h5m", bytes.subarray(0, 4000));
  await shows(page, "#checked", "Cannot open cut.h5m");
  await page.check('[name="demanded"][value="basic"]');
  await shows(page, "#checked", "Cannot open cut.h5m");
  assert.doesNotMatch(await page.textContent("#checked"), /EOCD|fair/);
});

test("the keyboard alone makes and downloads a map, off the page's thread", async (t) => {
  const before = () => {
    const { postMessage } = Worker.prototype;
    window.calls = [];
    Worker.prototype.postMessage = function (call) {
      window.calls.push([call.name, document.querySelector("#loading:not([hidden])")?.textContent.trim()]);
      postMessage.call(this, call);
    };
  };
  const page = await openPage(t, { viewport: NARROW, before });
  const tabTo = async (selector) => {
    for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
      assert.ok(presses < 60, `Tab never reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("#fold-land summary");
  await page.keyboard.press("Enter");
  await tabTo('[name="size"]');
  await page.keyboard.press("ArrowRight");
  await tabTo("#make");
  await page.keyboard.press("Enter");
  await page.locator("#made-name:focus").waitFor();
  const [save, bar] = [
    await page.locator("#download").boundingBox(),
    await page.locator("#go").boundingBox(),
  ];
  assert.ok(save.y > 0 && save.y + save.height < bar.y, "the download button is out of sight");
  await page.keyboard.press("Tab");
  const map = await downloaded(page, () => page.keyboard.press("Enter"));
  assert.equal(generate("--code", await codeOf(page)).file, map.name);
  await shows(page, "#result", "72 × 72");
  const calls = new Map(await page.evaluate(() => window.calls));
  assert.equal(calls.get("menu"), "Loading the generator…");
  assert.ok(calls.has("make"));
});
