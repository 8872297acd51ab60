// The page in both languages, on a desktop and on a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NARROW, WIDE, assertAccessible, drop, generate, openPage, root } from "./browser.js";
import { screenshot, scrollsSideways, shows } from "./browser.js";
import { choose, chosen, downloadMap, dropPreset, make, pasteCode, reload } from "./host.js";

const english = generate("--size", "72", "--seed", "3");

/** Every option or placeholder that its box is too narrow for, and every label that spills from its own. */
function cutTexts() {
  const ruler = document.createElement("canvas").getContext("2d");
  const ARROW = 20;
  const boxes = [...document.querySelectorAll("select, [placeholder]")].filter((box) =>
    box.checkVisibility(),
  );
  const cut = boxes.flatMap((box) => {
    const { font, paddingLeft } = getComputedStyle(box);
    ruler.font = font;
    const room = box.clientWidth - 2 * parseFloat(paddingLeft) - (box.options ? ARROW : 0);
    const texts = box.options ? [...box.options].map(({ text }) => text) : [box.placeholder];
    return texts.filter((text) => ruler.measureText(text).width > room);
  });
  const spilt = [...document.querySelectorAll("button, label")].filter(
    (it) => it.scrollWidth > it.clientWidth + 1,
  );
  return [...cut, ...spilt.map((it) => it.textContent)];
}

async function assertLooksRight(page, name) {
  await screenshot(page, name);
  assert.equal(await scrollsSideways(page), false, name);
  assert.deepEqual(await page.evaluate(cutTexts), [], name);
  // Flags and backticks are the command line's.
  assert.doesNotMatch(await page.innerText("main"), /`|--[a-z]|\b(toe|hof|mmh55)\b|page-/, name);
}

for (const [locale, viewport, colorScheme] of [
  ["en", WIDE, "light"],
  ["ru", NARROW, "dark"],
]) {
  test(`each tab fits and is accessible: ${locale}, ${viewport.width} wide, ${colorScheme}`, async (t) => {
    const page = await openPage(t, { locale, viewport, colorScheme });
    const look = async (name) => {
      for (const size of [viewport === WIDE ? NARROW : WIDE, viewport]) {
        await page.setViewportSize(size);
        await assertLooksRight(page, `${name}-${locale}-${size.width}`);
      }
      await assertAccessible(page);
    };
    await page.locator("#templates").scrollIntoViewIfNeeded();
    await page.locator('label:has([value="diamond"]) svg').waitFor();
    await look("start");

    await choose(page, { size: "72", template: "star" });
    await make(page);
    await page.click("#result .gaps summary");
    await page.click(".veil summary");
    await page.locator(".veil img").waitFor();
    await page.click("#game-friends");
    await page.selectOption('[name="factions"]', "academy");
    await page.locator('[name="terrains"]').nth(1).selectOption("subterranean");
    await choose(page, { size: "", edition: "base" });
    await dropPreset(page, 'ban = ["town portal", "relics"]\nfairness = "expert"');
    await page.locator("#advice .warnings").waitFor();
    await look("made");

    await page.click("#tab-league");
    await page.fill("#player", "Anna");
    await page.keyboard.press("Enter");
    await page.click("#secret summary");
    await look("draw");

    await page.click("#tab-check");
    await page.check('[name="demanded"][value="expert"]');
    await drop(page, "#map-file", "map.h5m", english.bytes);
    await page.locator("#checked .faults").waitFor();
    await look("check");
  });
}

test("the language follows the browser, then the switch, which rewords all and changes no choice or byte", async (t) => {
  const page = await openPage(t, { locale: "ru-RU" });
  assert.equal(await page.getAttribute("html", "lang"), "ru");
  await shows(page, "footer", "написан языковой моделью");
  await pasteCode(page, english.code);
  assert.ok((await downloadMap(page)).bytes.equals(english.bytes));

  await choose(page, { size: "72", seed: "3" });
  await shows(page, "#advice", "2 игрока");
  await make(page);
  const russian = generate("--language", "ru", "--size", "72", "--seed", "3");
  assert.ok((await downloadMap(page)).bytes.equals(russian.bytes));
  await choose(page, { size: "", players: "5" });
  await shows(page, "#advice", "5 игроков");
  await choose(page, { size: "72" });
  await shows(page, "#advice .error", /[а-я]{4}/);

  await page.getByRole("button", { name: "English" }).click();
  await shows(page, "#advice", "too small for 5 players");
  await shows(page, "#result", "Even");
  await shows(page, "#bannable", "Town Portal");
  assert.doesNotMatch((await page.innerText("body")).replaceAll("Русский", ""), /[а-я]/i);
  assert.ok((await downloadMap(page)).bytes.equals(russian.bytes));
  await reload(page);
  assert.equal(await page.title(), "Fair random maps for Heroes V");
  assert.deepEqual(await chosen(page, "players", "size"), ["5", "72"]);
});

test("a browser in a third language gets English, and the page carries its font's licence", async (t) => {
  const page = await openPage(t, { locale: "de-DE" });
  assert.equal(await page.getAttribute("html", "lang"), "en");
  await page.click("#about summary");
  const licence = readFileSync(join(root, "output/UBUNTU-FONT-LICENCE.txt"), "utf8");
  assert.ok((await page.textContent("#licences:visible")).includes(licence));
});
