// The editor's verdict on a template.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, h5rmg, screenshot, shows } from "./browser.js";
import { openBuiltIn, openEditor, openFile, press, sampled, zone } from "./editor-support.js";

test("one click says whether it is fair and how it paces, with the command line's figures", async (t) => {
  const page = await openEditor(t);
  await openBuiltIn(page, "backyard");
  await press(page, "Test on 12 maps");
  await press(page, "Stop");
  await shows(page, "#editor-batch", "Stopped");
  await press(page, "Test on 12 maps");
  const printed = h5rmg("batch", "--template", "backyard", "--seeds", "1..12", "--play", "--json");
  const { gap, pacing, worst_seed } = JSON.parse(printed).combinations[0].play;
  await page.getByText("Fair, as far as").waitFor({ timeout: 120_000 });
  const figure = (name) => page.textContent(`#editor-figure-${name}`);
  assert.ok(Math.abs(parseFloat(await figure("median-gap")) - 100 * gap.median) < 0.051);
  assert.equal(await figure("leaves-home"), `day ${pacing.leaves_home}`);
  assert.equal(await figure("meeting"), `day ${pacing.meeting_day}`);
  await press(page, `Seed ${worst_seed}`, "#editor-batch");
  await shows(page, "#editor-sample", `Seed ${worst_seed}`);
  await sampled(page);
  await assertAccessible(page);
  await screenshot(page, "editor-batch");

  await zone(page, 0).click();
  await press(page, "More: Richness");
  await shows(page, "#editor-batch", "has changed");

  const rich = "[zone.rich]\nstart = true\nmines = ['gold', 'gold', 'gold']\n[zone.poor]\nstart = true";
  const links = "[zone.nook]\n[[link]]\nfrom = 'rich'\nto = 'nook'\n[[link]]\nfrom = 'rich'\nto = 'poor'";
  await openFile(page, "lopsided.toml", `whole_map = true\n${rich}\n${links}`);
  await shows(page, "#editor-sample", "have no twin");
  await page.getByText("Settings to try it with").click();
  await page.selectOption("#editor-setting-fairness", "none");
  await press(page, "Test on 12 maps");
  await page.getByText("Not fair").waitFor({ timeout: 120_000 });
  await shows(page, "#editor-batch", /player \d.*strongest on/);
});
