// Drawing and editing a template.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  NARROW,
  assertAccessible,
  downloaded,
  generate,
  h5rmg,
  screenshot,
  scrollsSideways,
  shows,
} from "./browser.js";
import {
  centre,
  drag,
  dragLink,
  key,
  middleOf,
  openBuiltIn,
  openEditor,
  press,
  sampled,
  save,
  settled,
  startAnew,
  zone,
} from "./editor-support.js";

/** Clicks a number's slider at a share of its length, and then its buttons until it is right. */
async function dial(page, name, wanted, share) {
  const row = page.locator(key(name));
  const slider = row.getByRole("slider");
  const { width, height } = await slider.boundingBox();
  await slider.click({ position: { x: width * share, y: height / 2 } });
  await settled(page);
  for (let clicks = 0; clicks < 12; clicks++) {
    const now = Number(await slider.getAttribute("aria-valuetext"));
    if (now === wanted) return;
    await row.getByRole("button", { name: now < wanted ? "More" : "Less" }).click();
    await settled(page);
  }
  assert.fail(`${name} does not reach ${wanted}`);
}

test("cross is built from nothing with the mouse alone, and the command line makes the same map of it", async (t) => {
  const page = await openEditor(t);
  await page.evaluate(() =>
    window.addEventListener("keydown", () => console.error("a key was pressed"), true),
  );
  await startAnew(page);
  await shows(page, "#editor-problems", "1 problem");
  for (const count of ["7", "8"]) await page.locator(key("players")).getByLabel(count).click();

  await zone(page, 0).click();
  await dial(page, "size", 2, 0.42);
  await dial(page, "richness", 1.6, 0.3);
  await press(page, "More: Towns");
  for (let mine = 0; mine < 4; mine++) await press(page, "Add: Any rare");
  for (const tier of [1, 2, 3]) await press(page, `Add: Tier ${tier}`);

  await press(page, "Add shared zone");
  await dial(page, "richness", 7, 0.7);
  await page.locator(key("terrain")).getByLabel("Sand").click();
  await press(page, "More: Towns");
  for (const name of ["Take out: Any rare", "Take out: Any rare", "Add: Gold"]) await press(page, name);
  await page.getByLabel("Choose: Required").selectOption({ label: "Dragon Utopia" });
  await press(page, "Add", key("required"));

  await dragLink(page, 0, () => middleOf(page, 1));
  await dial(page, "guard", 45, 0.5);
  await press(page, "More: Ways");
  await shows(page, "#editor-problems", "No problems");

  // But for its names, it is the built-in template.
  const { name } = await save(page);
  const canonical = (template) =>
    h5rmg("template", "show", template).replace(/^(name|description) .*\n/gm, "");
  h5rmg("template", "show", "cross", "-o", "cross.toml");
  assert.equal(canonical(name), canonical("./cross.toml").replaceAll("desert", "centre"));

  await page.selectOption("#editor-line-up", "3 players");
  await press(page, "Next seed");
  await shows(page, "#editor-sample", "3 players");
  assert.equal(await page.locator(".ed-zone").count(), 4);
  await page.getByText("Get this map").click();
  const command = await page.textContent("#editor-command");
  assert.equal(command, "h5rmg generate --template custom.toml --players 3 --seed 2");
  const { bytes } = await downloaded(page, () => press(page, "Download"));
  assert.ok(bytes.equals(generate(...command.split(" ").slice(2)).bytes));
  await screenshot(page, "editor-cross");
});

test("zones are added, dragged, linked and deleted, and every step is undone and redone", async (t) => {
  const page = await openEditor(t);
  await startAnew(page);
  await page.selectOption("#editor-line-up", "4 players");
  await settled(page);
  const texts = [];
  const record = async () => texts.push((await save(page)).text);
  await record();

  await dragLink(page, 0, () => middleOf(page, 0).then(({ x, y }) => ({ x: x - 60, y: y - 130 })));
  assert.deepEqual([await page.locator(".ed-zone").count(), await page.locator(".ed-link").count()], [8, 4]);
  await record();
  await dragLink(page, 1, () => middleOf(page, 0, 2));
  await shows(page, "body", "only to a neighbouring player");
  await dragLink(page, 1, () => middleOf(page, 0, 1));
  await record();
  assert.match(texts[2], /from = "zone"\nto = "next start"/);

  // The opposite player's copy moves the other way, and the map stays as it is.
  const checksum = await sampled(page);
  const [own, opposite] = [await middleOf(page, 1), await middleOf(page, 1, 2)];
  await drag(page, opposite, { x: opposite.x - 20, y: opposite.y });
  assert.ok(Math.abs((await middleOf(page, 1)).x - own.x - 20) < 3);
  assert.equal(await sampled(page), checksum);
  await record();

  const hub = await centre(page.locator(".ed-picture"));
  await page.mouse.dblclick(hub.x + 220, hub.y + 170);
  await shows(page, "#editor-panel", "Zone “zone 2”");
  await record();
  await zone(page, 1, 3).click();
  await press(page, "Delete");
  await record();
  assert.doesNotMatch(texts[5], /\[\[link|zone\.zone]/);

  assert.equal(new Set(texts).size, 6);
  for (const [button, steps] of [
    ["Undo (Ctrl+Z)", texts.toReversed().slice(1)],
    ["Redo (Ctrl+Y)", texts.slice(1)],
  ]) {
    for (const text of steps) {
      await press(page, button);
      assert.equal((await save(page)).text, text);
    }
    assert.ok(await page.getByRole("button", { name: button }).isDisabled());
  }
});

test("the library's problems appear on their zone, link and key while typing", async (t) => {
  const page = await openEditor(t);
  await openBuiltIn(page, "cross");
  await zone(page, 0).click();
  const size = page.locator(key("size")).getByRole("textbox");
  await size.press("End");
  await size.pressSequentially("50");
  await shows(page, key("size"), "from 0.05 to 20");
  assert.equal(await size.getAttribute("aria-invalid"), "true");
  assert.deepEqual(await page.locator(".ed-faulty").evaluateAll((all) => all.map((it) => it.dataset.index)), [
    "0",
    "0",
  ]);
  await shows(page, "#editor-sample", "No map until");
  await press(page, "Use for hosting");
  await shows(page, "body", "Mend the problems");
  await assertAccessible(page);
  await screenshot(page, "editor-problem");
  await size.fill("1,5");
  await shows(page, "#editor-problems", "No problems");

  // A zone keeps its links, even while it has another's name.
  const name = page.locator(key("name")).getByRole("textbox");
  await name.fill("desert");
  await zone(page, 1).and(page.locator(".ed-faulty")).waitFor();
  await name.pressSequentially(" <b>");
  await page.locator(".ed-guard").first().click();
  await page.locator(key("kind")).getByLabel("No wall").click();
  await page.locator(".ed-link.ed-faulty").first().waitFor();
  await zone(page, 1).click();
  await press(page, "Link desert <b> – desert", "#editor-problems");
  assert.equal(await page.locator(`${key("guard")} :focus[aria-invalid=true]`).count(), 1);
  assert.match((await save(page)).text, /size = 1.5\n.*from = "desert <b>"\nto = "desert"\nkind = "open"/s);
});

test("a template is drawn, linked and saved with the keyboard alone, in any layout", async (t) => {
  const page = await openEditor(t);
  await startAnew(page);
  const type = async (...keys) => {
    for (const each of keys) {
      await page.keyboard.press(each);
      await settled(page);
    }
  };
  const tabTo = async (selector) => {
    for (let stops = 0; (await page.locator(`${selector}:focus`).count()) === 0; stops++) {
      assert.ok(stops < 20, `Tab does not reach ${selector}`);
      await type("Tab");
    }
  };
  await tabTo(".ed-picture");
  await type("n");
  const before = await middleOf(page, 1);
  await type("ArrowDown", "ArrowDown");
  assert.ok((await middleOf(page, 1)).y > before.y + 15);
  await type("l", "Shift+Tab", "Enter", "Enter");
  await tabTo("#editor-key-guard");
  await type("ArrowUp", "Escape");
  await tabTo('.ed-zone[data-index="1"]');
  await type("l", "Enter");
  await tabTo('.ed-zone[data-index="1"]');
  await type("d", "Delete", "Control+z");
  assert.equal(await page.locator(".ed-zone").count(), 6);
  await page.dispatchEvent("body", "keydown", { key: "н", code: "KeyY", ctrlKey: true });
  const { bytes } = await downloaded(page, () => type("Control+s"));
  assert.deepEqual(bytes.toString().split("[[link]]\n").slice(1), [
    'from = "zone"\nto = "start"\nguard = 4.5\n\n',
    'from = "zone"\nto = "next zone"\n',
  ]);
  await shows(page, "#editor-problems", "No problems");
});

test("in Russian every key and value is translated, and a phone fits it and can drag", async (t) => {
  const page = await openEditor(t, {
    locale: "ru-RU",
    viewport: NARROW,
    colorScheme: "dark",
    hasTouch: true,
  });
  await openBuiltIn(page, "harbours");
  await zone(page, 0).scrollIntoViewIfNeeded();
  const [{ x, y }, finger] = [await middleOf(page, 0), await page.context().newCDPSession(page)];
  for (const [type, ...touchPoints] of [
    ["touchStart", { x, y }],
    ["touchMove", { x, y: y + 40 }],
    ["touchEnd"],
  ])
    await finger.send("Input.dispatchTouchEvent", { type, touchPoints });
  await page.getByRole("button", { name: "Ctrl+Z", disabled: false }).waitFor();
  await page.locator(".ed-panel .ed-head .ed-plain").click();
  await page.locator(".ed-panel > .ed-head [aria-pressed]").click();
  for (const part of [undefined, page.locator(".ed-guard").first(), zone(page, 1)]) {
    await part?.click();
    const rows = await page
      .locator(".ed-key:not([data-key=links])")
      .evaluateAll((all) =>
        all.map((row) =>
          [...row.querySelectorAll(".ed-label, .help, .ed-pill, .ed-offer")].map((it) => it.textContent),
        ),
      );
    assert.ok(rows.length > 4);
    assert.deepEqual(
      rows.flat().filter((text) => !/[а-я]|^\d$/i.test(text)),
      [],
    );
    assert.equal(await scrollsSideways(page), false);
  }
  await assertAccessible(page);

  await page.locator(key("size")).getByRole("textbox").fill("99");
  await page.locator(`${key("size")} .ed-bad`, { hasText: /[а-я]/ }).waitFor();
  await page.getByRole("button", { name: "English" }).click();
  await shows(page, key("size"), "from 0.05 to 20");
  await press(page, "Undo (Ctrl+Z)");
  await shows(page, "#editor-problems", "No problems");
});
