import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NARROW, h5rmg, open, root, scratch, screenshot, scrollsSideways } from "./browser.js";

const TEMPLATE = 'name = "Mine"\n[zone.start]\n[[link]]\nfrom = "start"\nto = "next start"\n';

async function openPage(t, options) {
  const page = await open(t, join(root, "web/dist/h5rmg.html"), options);
  await page.locator("#make").waitFor();
  return page;
}

/** Makes a map with the command line. */
function generate(...args) {
  const made = JSON.parse(h5rmg("generate", ...args, "--force", "--json"));
  return { ...made, bytes: readFileSync(join(scratch, made.file)) };
}

async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

const downloadMap = (page) => downloaded(page, () => page.click("#download"));

async function drop(page, input, name, contents) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(contents)]],
  );
  await page.dispatchEvent(`label:has(${input})`, "drop", { dataTransfer });
}

async function pasteCode(page, code) {
  await page.fill("#code", code);
  await page.press("#code", "Enter");
}

const shows = (page, place, text) => page.locator(place).getByText(text).first().waitFor();

test("a 4-player map has the bytes that the command line makes from its code", async (t) => {
  const page = await openPage(t);
  await screenshot(page, "page-start");
  await page.getByLabel("Players", { exact: true }).selectOption("4");
  await page.click("#make");
  const map = await downloadMap(page);
  const made = generate("--code", await page.textContent("#made-code"));
  assert.equal(made.settings.players, 4);
  assert.ok(map.bytes.equals(made.bytes));
  assert.deepEqual([map.name, await page.textContent("#made-checksum")], [made.file, made.checksum]);
  await shows(page, "#result", "Sound, and fair at the advanced level");
});

test("a code from the command line gives its bytes, and a mistyped one gives none", async (t) => {
  const name = '<img src=x onerror=alert(1)> & "Ночь"';
  const made = generate(
    "--teams",
    "1v2",
    "--underground",
    "--ban",
    "utopia",
    "--seed",
    "18446744073709551615",
    "--name",
    name,
  );
  const page = await openPage(t);
  await pasteCode(page, ` ${made.code.toLowerCase()} `);
  assert.ok((await downloadMap(page)).bytes.equals(made.bytes));
  assert.deepEqual(
    [await page.textContent("#made-name"), await page.textContent("#made-seed")],
    [name, "18446744073709551615"],
  );

  await pasteCode(page, made.code.replace(/-(.)(.)/, "-$2$1"));
  await shows(page, "#code-messages", "mistyped");
  assert.equal(await page.locator("#download").count(), 0);
});

test("a code of the first release gives today's map, and warns that it is not the sender's", async (t) => {
  const code = readFileSync(join(root, "tests/fixtures/v1/code.txt"), "utf8").trim();
  const made = generate("--code", code);
  const page = await openPage(t);
  await pasteCode(page, code);
  assert.ok((await downloadMap(page)).bytes.equals(made.bytes));
  assert.equal(await page.textContent("#made-code"), made.code);
  const warnings = await page.locator("#result").getByText("This is not the sender's file").count();
  assert.equal(warnings, 1);
});

test("every setting has a control, and presets pass both ways", async (t) => {
  const flags =
    `--teams 3v1 --size 176 --template ring --fairness expert --monsters strong --resources poor --edition mmh55
    --factions haven,random,inferno,academy --terrains grass,dirt,lava,sand --computer 2,4 --handicap mild --bonus artifact --ban utopia,haste
    --underground --no-instant-travel --no-necromancy --no-puppet-master --no-joiners --no-minimap --seed 5`.split(
      /\s+/,
    );
  const made = generate(...flags, "--save-preset", "rules.toml");
  const page = await openPage(t);
  for (const key of Object.keys(made.settings)) {
    assert.ok(
      await page
        .locator(`[name="${key.replaceAll("_", "-")}"]`)
        .first()
        .isVisible(),
      key,
    );
  }
  await page.setInputFiles("#preset-file", join(scratch, "rules.toml"));
  await shows(page, "#advice", "Player 2 (blue) loses 20%");
  await page.fill("#seed", "5");
  await page.click("#make");
  assert.ok((await downloadMap(page)).bytes.equals(made.bytes));

  writeFileSync(
    join(scratch, "saved.toml"),
    (await downloaded(page, () => page.click("#save-preset"))).bytes,
  );
  assert.equal(generate("--preset", "saved.toml", "--seed", "5").checksum, made.checksum);
});

test("impossible settings are named as they are picked", async (t) => {
  const page = await openPage(t);
  await page.selectOption("#setting-players", "6");
  await page.locator("option", { hasText: "Automatic: 176" }).waitFor({ state: "attached" });
  await page.selectOption("#setting-size", "96");
  await shows(page, "#advice", "the smallest that works is 136");
  assert.equal(await page.getAttribute("#setting-size", "aria-invalid"), "true");
  assert.deepEqual((await page.locator("#setting-teams option").allTextContents()).slice(0, 3), [
    "Everybody alone",
    "3v3",
    "2v2v2",
  ]);
});

test("the picture is not even drawn until it is asked for", async (t) => {
  const page = await openPage(t);
  await page.selectOption("#setting-players", "4");
  await page.click("#make");
  await page.locator("#download").waitFor();
  assert.equal(await page.locator("img").count(), 0);
  await page.getByText("Show the map").click();
  assert.ok(
    (await page.locator("#result img").evaluate((image) => image.decode().then(() => image.naturalWidth))) >
      400,
  );
  await screenshot(page, "page-wide");
  const report = await downloaded(page, () => page.getByText("Download the full report").click());
  assert.ok(report.bytes.includes(await page.textContent("#made-name")));
});

test("a dropped template is used, and a code that needs it says so", async (t) => {
  writeFileSync(join(scratch, "mine.toml"), TEMPLATE);
  const made = generate("--template", "mine.toml", "--seed", "2");
  const page = await openPage(t);
  await pasteCode(page, made.code);
  await shows(page, "#code-messages", "needs a template file");
  await drop(page, "#template-file", "broken.toml", TEMPLATE.replace("next start", "next strat"));
  await shows(page, "#template-messages", "broken.toml:5");

  await drop(page, "#template-file", "theirs.toml", TEMPLATE);
  await page.locator("option", { hasText: "File: theirs.toml" }).waitFor({ state: "attached" });
  await page.fill("#seed", "2");
  await page.click("#make");
  assert.ok((await downloadMap(page)).bytes.equals(made.bytes));
  await pasteCode(page, made.code);
  assert.ok((await downloadMap(page)).bytes.equals(made.bytes));
});

test("a dropped map is judged, and a broken one is named", async (t) => {
  const { bytes } = generate("--fairness", "basic", "--seed", "1");
  const page = await openPage(t, { colorScheme: "dark" });
  await drop(page, "#map-file", "cut.h5m", bytes.subarray(0, 4000));
  await shows(page, "#checked", "Cannot open cut.h5m");
  await drop(page, "#map-file", "basic.h5m", bytes);
  await shows(page, "#checked", "fair at the basic level");
  await shows(page, "#checked", "Even: no gap is wider than basic fairness allows.");
  await page.selectOption("#check-level", "expert");
  await shows(page, "#checked", "Fails. It meets basic fairness.");
  assert.ok((await page.locator("#checked .faults li").count()) > 0);
  await screenshot(page, "page-dark");
});

test("the keyboard alone makes and downloads a map on a narrow screen", async (t) => {
  const page = await openPage(t, { viewport: NARROW });
  const tabTo = async (id) => {
    for (let presses = 0; (await page.evaluate(() => document.activeElement.id)) !== id; presses++) {
      assert.ok(presses < 80, `Tab never reaches #${id}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("setting-players");
  await page.keyboard.press("ArrowDown");
  await tabTo("template-file");
  await tabTo("make");
  await page.keyboard.press("Enter");
  await page.locator("#download").waitFor();
  await page.keyboard.press("Tab");
  assert.match((await downloaded(page, () => page.keyboard.press("Enter"))).name, /-3p-\w+\.h5m$/);
  assert.equal(await scrollsSideways(page), false);
  await screenshot(page, "page-narrow");
});

test("maps are made off the page's thread", async (t) => {
  const page = await openPage(t);
  const [worker] = page.workers();
  await worker.evaluate(() => self.addEventListener("message", ({ data }) => (self.lastCall = data.name)));
  await page.click("#make");
  await page.locator("#download").waitFor();
  assert.equal(await worker.evaluate(() => self.lastCall), "make");
});
