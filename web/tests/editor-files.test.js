// Opening, keeping and handing over a template.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, downloaded, generate, h5rmg, root, screenshot, shows } from "./browser.js";
import {
  key,
  openBuiltIn,
  openEditor,
  openFile,
  press,
  sampled,
  save,
  showEditor,
  zone,
} from "./editor-support.js";

const fixture = (name) => join(root, "tests/fixtures", name);

test("opening and saving a built-in, a TOML, an .xdb or an .irt changes no map", async (t) => {
  const page = await openEditor(t);
  const assertSameMap = async (source, ...flags) => {
    const mapOf = (template) => generate("--template", template, "--seed", "1", ...flags).checksum;
    const { name } = await save(page);
    assert.deepEqual([mapOf(name), await sampled(page)], Array(2).fill(mapOf(source)), source);
  };
  await openBuiltIn(page, "jebus");
  await shows(page, "#editor-notes", "comments are kept");
  await assertSameMap("jebus");
  assert.match((await save(page)).text, /^# A point of `guard`/);

  for (const name of ["v1/template.toml", "imports/star.xdb", "imports/duel.irt"]) {
    await openFile(page, name.split("/")[1], readFileSync(fixture(name)));
    await assertSameMap(fixture(name));
  }
  const { notes } = JSON.parse(h5rmg("template", "import", fixture("imports/duel.irt"), "--json"));
  assert.equal(await page.locator("#editor-notes li").count(), notes.length + 1);
  await assertAccessible(page);
  await screenshot(page, "editor-import");
});

test("a file with mistakes opens to be mended, and one that cannot be held is refused by its line", async (t) => {
  const page = await openEditor(t);
  await openFile(page, "typo.toml", "[zone.start]\nrihcness = 3");
  await shows(page, "dialog", /2.*rihcness.*richness/s);
  await assertAccessible(page);
  await screenshot(page, "editor-open");
  await page.keyboard.press("Escape");
  await shows(page, ".ed-bar", "frontier.toml");

  await page.locator(".ed-picture").evaluate((canvas) => {
    const dataTransfer = new DataTransfer();
    const text = "[zone.start]\nmines = ['salt']\n[[link]]\nfrom = 'start'\nto = 'next start'";
    dataTransfer.items.add(new File([text], "salt.toml"));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await shows(page, "#editor-problems", "salt");
  await zone(page, 0).click();
  await press(page, "Take out: Salt");
  await shows(page, "#editor-problems", "No problems");
});

test("work survives a reload, another file and another tab, and goes to the hosting form", async (t) => {
  const page = await openEditor(t);
  await openBuiltIn(page, "star");
  await page.locator(key("name")).getByRole("textbox").fill("Mine");
  await zone(page, 1).click();
  await press(page, "More: Towns");
  const mine = await save(page);
  await page.reload();
  await showEditor(page);
  assert.deepEqual(await save(page), mine);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await (await showEditor(other)).locator(key("name")).getByRole("textbox").fill("Theirs");
  await shows(other, ".ed-bar", "Theirs.toml");
  await other.close();
  await page.locator(key("description")).getByRole("textbox").fill("Mine too.");
  await openBuiltIn(page, "ring");
  await openBuiltIn(page, "random");
  await press(page, "Open");
  assert.deepEqual(await page.locator("#editor-drafts .ed-tile > span").allTextContents(), [
    "Mine",
    "Theirs",
  ]);
  await page.getByRole("button", { name: "Delete draft" }).first().click();
  await press(page, "Bring it back");
  await page.locator("#editor-drafts").getByText("Mine").click();
  await shows(page, ".ed-bar", "Mine.toml");
  const { name, text } = await save(page);
  assert.equal(text.replace('description = "Mine too."', ""), mine.text.replace(/description.*/, ""));

  await page.getByRole("button", { name: "Use for hosting" }).click();
  await page.locator("#editor").waitFor({ state: "hidden" });
  await page.click("#make");
  const code = await page.locator("#made-code", { hasText: "H5-" }).textContent();
  const { bytes } = await downloaded(page, () => page.click("#download"));
  assert.ok(bytes.equals(generate("--code", code, "--template", name).bytes));
});

test("drafts of the first format open, and a browser that keeps none says so", async (t) => {
  const stored = readFileSync(fixture("v2/editor-drafts.json"), "utf8");
  const page = await openEditor(t, {
    before: `localStorage.setItem("h5rmg.1.editor-drafts", ${JSON.stringify(stored)})`,
  });
  assert.equal(await page.inputValue("#editor-line-up"), "2v2");
  await shows(page, "#editor-sample", "Seed 7");
  const links = '\n# The wall.\n[[link]]\nfrom = "home"\nto = "next home"\nguard = 9\n';
  const zones = '\n[zone.home] # drawn at 0.1, 150\nstart = true\nmines = ["rare"]\n';
  assert.equal((await save(page)).text, `version = 1\nname = "kept"\n${zones}${links}`);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await page.locator(key("name")).getByRole("textbox").fill("Unkept");
  await shows(page, "#editor", "not keeping drafts");
  await openBuiltIn(page, "ring");
  await press(page, "Open");
  await page.locator("#editor-drafts").getByText("Unkept").click();
  await shows(page, ".ed-bar", "Unkept.toml");
});
