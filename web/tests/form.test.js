// The host's form never changes, drops or ignores a choice without saying so.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  NARROW,
  WIDE,
  downloaded,
  drop,
  generate,
  h5rmg,
  openPage,
  root,
  scratch,
  shows,
} from "./browser.js";
import { TEMPLATE, choose, chosen, downloadMap, dropPreset, make, openFolds } from "./host.js";
import { reload, seatRows, settled } from "./host.js";

/** A whole map whose second start alone has a yard. */
const LOPSIDED = `name = "odd"\nwhole_map = true\nplayers = 2\n[zone.a]\nstart = true\n[zone.b]\nstart = true\n[zone.yard]
[[link]]\nfrom = "a"\nto = "b"\n[[link]]\nfrom = "b"\nto = "yard"\n`;

const saved = async (page, button) => String((await downloaded(page, () => page.click(button))).bytes);

test("each ready game seats its players, says what it changed, and can be undone", async (t) => {
  const page = await openPage(t);
  await choose(page, { monsters: "strong" });
  const seats = () =>
    seatRows(page).evaluateAll((rows) =>
      rows.map(
        (row) =>
          row.querySelector(".team").textContent.slice(-1) + (row.querySelector("input").checked ? "c" : "p"),
      ),
    );
  for (const [game, expected] of [
    ["league", "p p"],
    ["pairs", "1p 1p 2p 2p"],
    ["all", "p p p p"],
    ["friends", "1p 1p 1p 2c 2c"],
    ["duel", "p p"],
  ]) {
    await page.click(`#game-${game}`);
    await shows(page, "#notice", "Changed");
    assert.equal((await seats()).join(" "), expected);
    assert.deepEqual(await chosen(page, "fairness", "monsters"), [
      game === "league" ? "expert" : "advanced",
      "strong",
    ]);
    assert.equal(await page.locator('#games [aria-pressed="true"]').getAttribute("id"), `game-${game}`);
    assert.equal(await page.locator("#advice .error").count(), 0);
  }
  await shows(page, "#notice", "Players: 2 · Teams: as usual · Computer: as usual");
  await page.getByRole("button", { name: "Undo" }).click();
  assert.deepEqual(await chosen(page, "players", "teams"), ["5", "3v2"]);
});

test("no setting changes another: templates, players and the mirror", async (t) => {
  const page = await openPage(t);
  await choose(page, { players: "6", teams: "3v3", fairness: "basic" });
  await page.selectOption('[aria-label="Faction of seat 6"]', "inferno");
  const cards = page.locator("#templates label:visible");
  assert.equal(await cards.count(), JSON.parse(h5rmg("template", "list", "--json")).length);
  // The second is for two alone, and is drawn so.
  for (const [name, starts] of [
    ["star", 6],
    ["6lm10a", 2],
  ]) {
    const card = cards.filter({ has: page.locator(`[value="${name}"]`) });
    await card.scrollIntoViewIfNeeded();
    const homes = card.locator("rect:not([class=''])");
    await homes.nth(starts - 1).waitFor();
    assert.equal(await homes.count(), starts);
  }

  await page.focus('[name="template"]:checked');
  await page.keyboard.press("ArrowUp");
  await shows(page, "#template-about", "and you have chosen 6");
  await page.locator("#advice .error").waitFor();
  await page.keyboard.press("ArrowDown");
  assert.deepEqual(await chosen(page, "template", "players", "teams"), ["random", "6", "3v3"]);

  await choose(page, { players: "4" });
  await shows(page, "#advice", "seat 6 players, not 4");
  await choose(page, { teams: "2v2", mirror: true });
  await shows(page, "#advice", "seat 6 is not used");
  assert.deepEqual(await chosen(page, "fairness"), ["expert"]);
  await choose(page, { mirror: false, players: "6" });
  assert.deepEqual(await chosen(page, "fairness", "teams"), ["basic", "2v2"]);
  assert.equal(await page.inputValue('[aria-label="Faction of seat 6"]'), "inferno");
});

test("what a template imposes is said, and a refusal leads to its setting without moving the button", async (t) => {
  const page = await openPage(t);
  await choose(page, { template: "underworld" });
  await shows(page, "#advice", "The template sets this. Underground");
  await choose(page, { template: "random" });
  for (const viewport of [WIDE, NARROW]) {
    await page.setViewportSize(viewport);
    await choose(page, { players: "2", size: "", monsters: "normal" });
    await page.keyboard.press("End");
    const place = await page.locator("#make").boundingBox();
    await choose(page, { monsters: "omfg" });
    await shows(page, "#advice", "little room to grow");
    assert.deepEqual(await page.locator("#make").boundingBox(), place);
    await choose(page, { size: "96", players: "6" });
    await shows(page, "#advice", "the smallest that works is 136");
    assert.deepEqual(await page.locator("#make").boundingBox(), place);
  }
  await page.click("#fold-land summary");
  await shows(page, "#fold-land summary", "Size: 96");
  await page.getByRole("button", { name: "Show the setting" }).click();
  assert.equal(await page.locator(".faulty :focus").inputValue(), "96");
  await choose(page, { size: "", seed: "12x" });
  await shows(page, "#advice", "A seed is a whole number");
});

test("native terrains are named, and house rules leave the line-up alone in loading and in saving", async (t) => {
  const page = await openPage(t);
  await page.selectOption('[aria-label="Faction of seat 1"]', "inferno");
  await choose(page, { native: true });
  assert.deepEqual(await page.locator(".native:visible").allTextContents(), [
    "Native: Lava",
    "Grass until a faction is chosen",
  ]);
  assert.equal(await page.locator('[name="terrains"]:visible').count(), 0);

  await choose(page, { players: "6", teams: "3v3" });
  await dropPreset(page, 'no_joiners = true\nban = ["town portal"]\ntemplate = "Team Ring"');
  await shows(
    page,
    "#notice",
    /Changed: .*Town Portal · No joiners\. Kept from before: Players: 6 · Teams: 3v3/,
  );
  assert.deepEqual(await chosen(page, "players", "teams", "template"), ["6", "3v3", "team-ring"]);
  const rules = await saved(page, "#save-rules");
  assert.match(rules, /terrains = "native"[^]*no_joiners = true/);
  assert.doesNotMatch(rules, /players|teams|factions/);
  await shows(page, "#notice", "Left out: Players: 6 · Teams: 3v3");
  assert.match(await saved(page, "#save-game"), /teams = "3v3"/);
});

test("a preset that the command line refuses is refused, and changes nothing", async (t) => {
  const page = await openPage(t);
  await choose(page, { players: "4", teams: "3v1" });
  for (const [preset, cause] of [
    ['teams = "5v5"', "seat 10 players"],
    ['players = 6\nteams = "2v2"', "seat 4 players, not 6"],
    ['factions = ["haven", "inferno", "sylvan"]', "the list has 3"],
    ['mirror = true\nfairness = "basic"', /mirror/i],
    ["\nfairnes = 1", "line 2"],
    ['template = "ours.toml"', "needs the template file ours.toml"],
  ]) {
    writeFileSync(join(scratch, "bad.toml"), preset);
    assert.throws(() => generate("--preset", "bad.toml"), { status: 2 });
    await dropPreset(page, preset);
    await shows(page, "#preset-messages", cause);
    assert.deepEqual(await chosen(page, "players", "teams", "fairness"), ["4", "3v1", "advanced"]);
  }
});

test("every setting has a control, and passes through presets both ways", async (t) => {
  const flags = `--size 96 --template star --fairness expert --monsters strong --resources poor --edition mmh55
    --factions random,inferno --terrains dirt,lava --computer 2 --handicap mild --bonus artifact --ban utopia,haste
    --underground --no-instant-travel --no-necromancy --no-puppet-master --no-joiners --no-minimap --tear-of-asha
    --water none --map-language ru --seed 5`;
  const made = generate(...flags.split(/\s+/), "--save-preset", "rules.toml");
  const page = await openPage(t);
  await choose(page, { seed: "5" });
  await page.setInputFiles("#preset-file", join(scratch, "rules.toml"));
  await shows(page, "#notice", "rules.toml is loaded");
  const keys = [...Object.keys(made.settings), "secret"].filter((key) => key !== "ban");
  for (const key of keys)
    assert.ok(
      await page
        .locator(`[name="${key.replaceAll("_", "-")}"]:visible`)
        .first()
        .isVisible(),
      key,
    );
  await make(page);
  assert.ok((await downloadMap(page)).bytes.equals(made.bytes));
  writeFileSync(join(scratch, "saved.toml"), await saved(page, "#save-game"));
  assert.equal(generate("--preset", "saved.toml", "--seed", "5").checksum, made.checksum);
});

test("bans are picked from a list that is searched in either language", async (t) => {
  const page = await openPage(t);
  await openFolds(page);
  const search = async (text) => {
    await page.fill("#ban-search", text);
    await page.keyboard.press("Enter");
  };
  await search("портал в город");
  await page.fill("#ban-search", "utop");
  await page.getByRole("option", { name: "Dragon Utopia" }).click();
  await search("hastte");
  await shows(page, "#ban-messages", /did you mean .Haste/);
  await search("haste, relics");
  await page.getByRole("button", { name: "Lift the ban on Haste" }).click();
  await settled(page);
  assert.match(await saved(page, "#save-rules"), /ban = \["Town Portal", "Dragon Utopia", "relics"\]/);
});

test("a dropped template brings its players and its problems, and a refused one ousts its earlier version", async (t) => {
  const page = await openPage(t);
  const forFour = TEMPLATE.replace("\n", '\nplayers = "4"\n');
  await drop(page, "#template-file", "mine.toml", forFour);
  await shows(page, "#advice", "The template sets this. Players: 4");
  assert.equal(await seatRows(page).count(), 4);
  await choose(page, { players: "2" });
  await page.getByRole("button", { name: "Seat 4", exact: true }).click();
  assert.deepEqual(await chosen(page, "players"), ["4"]);

  await drop(page, "#template-file", "mine.toml", forFour.replace("next start", "next strat"));
  await shows(page, "#template-about", /mine\.toml\D+6/);
  await make(page);
  await shows(page, "#status", /mine\.toml\D+6/);
  assert.equal(await page.locator("#download").count(), 0);

  writeFileSync(join(scratch, "odd.toml"), LOPSIDED);
  const line = await Promise.resolve()
    .then(() => h5rmg("template", "check", "odd.toml"))
    .catch(({ stdout }) => /:(\d+):/.exec(stdout)[1]);
  await drop(page, "#template-file", "odd.toml", LOPSIDED);
  await shows(page, "#template-about", new RegExp(`odd\\.toml\\D+${line}`));
});

test("settings outlast a reload, and damaged or refused storage is owned up to", async (t) => {
  const page = await openPage(t);
  await choose(page, { players: "5", teams: "3v2", water: "coast", name: "Friday" });
  await drop(page, "#template-file", "mine.toml", TEMPLATE);
  await shows(page, "#template-about", "Mine");
  await reload(page);
  assert.deepEqual(await chosen(page, "teams", "water", "template"), ["3v2", "coast", ".file"]);
  await shows(page, "#fold-map summary", "Name: Friday");

  const stored = await page.evaluate(() => localStorage.getItem("h5rmg.1.settings"));
  for (const damaged of [
    stored.slice(9),
    stored.replace("coast", "lake"),
    stored.replace("3v2", "v"),
    "[]",
  ]) {
    await page.evaluate((text) => {
      for (const key of ["settings", "history", "language"]) localStorage.setItem(`h5rmg.1.${key}`, text);
    }, damaged);
    await reload(page);
    await shows(page, "#notice", "could not be read");
    assert.deepEqual(await chosen(page, "teams", "water"), ["none", ""]);
  }

  const before = () => Object.defineProperty(window, "localStorage", { get: () => new Storage() });
  const locked = await openPage(t, { before });
  await choose(locked, { size: "72" });
  await make(locked);
  await shows(locked, "#unsaved", "lost on a reload");
  assert.equal(await locked.locator("#history li").count(), 1);
});

test("what the first version of the page stored still opens", async (t) => {
  const page = await openPage(t);
  const stored = JSON.parse(readFileSync(join(root, "tests/fixtures/v2/page-storage.json"), "utf8"));
  await page.evaluate(
    (all) => Object.entries(all).forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    stored,
  );
  await reload(page);
  assert.deepEqual(await chosen(page, "size", "monsters", "template"), ["72", "strong", ".file"]);
  await shows(page, "#history", "Пятница");
  await page.click("#tab-league");
  await shows(page, "#pledge", "Anna");
});
