// Secret maps and the joint draw.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, generate, openPage, scratch, screenshot, shows } from "./browser.js";
import { choose, downloadMap, make, reload } from "./host.js";

test("a league's maps have seeds that are not shown, and are not the clock's", async (t) => {
  const page = await openPage(t);
  await page.click("#game-league");
  await choose(page, { size: "72" });
  const seeds = [];
  for (let maps = 0; maps < 2; maps++) {
    await make(page);
    const made = generate("--code", await page.textContent("#made-code"));
    assert.ok((await downloadMap(page)).bytes.equals(made.bytes));
    assert.equal(made.settings.secret, true);
    // JSON's numbers keep only a long seed's first digits.
    assert.ok(!(await page.textContent("#host")).includes(String(made.seed).slice(0, 12)));
    seeds.push(Number(made.seed));
  }
  assert.ok(Math.abs(seeds[0] - seeds[1]) > 1e9, String(seeds));
  await shows(page, "#result", "Whoever has the map's file or its code can look at it");
  await choose(page, { seed: "7" });
  await shows(page, "#advice", "no secret from you");
});

async function pledged(page, name) {
  await page.click("#tab-league");
  await page.fill("#player", name);
  await page.keyboard.press("Enter");
  return [await page.textContent("#my-pledge"), await page.textContent("#my-secret")];
}

test("a joint draw gives every player the command line's map, and names whose secret is wrong", async (t) => {
  const [host, guest] = [await openPage(t), await openPage(t, { locale: "ru-RU" })];
  await choose(host, { size: "72", draw: true });
  await make(host);
  await shows(host, "#status", "no pledges yet");
  const [[pledge, secret], [theirPledge, theirSecret]] = [
    await pledged(host, "Anna"),
    await pledged(guest, "Борис"),
  ];
  assert.equal(await host.isVisible("#my-secret"), false);
  await reload(host);
  await host.click("#tab-league");
  assert.equal(await host.textContent("#my-secret"), secret);

  await host.fill("#chat", theirPledge);
  await shows(host, "#entrants", "Your own pledge (Anna) is not here");
  const pledges = `[20:01] ${pledge}\nmine: ${theirPledge}\nready?\n${secret}\n`;
  await host.fill("#chat", pledges);
  await shows(host, "#entrants", "Борис: pledge, but no secret yet");
  await host.fill("#chat", pledges + theirSecret.slice(0, -1) + (theirSecret.endsWith("0") ? "1" : "0"));
  await shows(host, "#entrants .error", "Борис");

  const chat = pledges + theirSecret;
  await host.fill("#chat", chat);
  await shows(host, "#entrants", "All 2 secrets match");
  await host.getByRole("button", { name: "Use this draw" }).click();
  await make(host);
  writeFileSync(join(scratch, "chat.txt"), chat);
  const made = generate("--draw", "chat.txt", "--size", "72");
  assert.ok((await downloadMap(host)).bytes.equals(made.bytes));

  await guest.fill("#chat", chat);
  await guest.fill("#drawn-code", made.code);
  await guest.keyboard.press("Enter");
  await shows(guest, "#draw-messages .pass", "сид карты № 1");
  await assertAccessible(guest);
  await screenshot(guest, "draw-ru");
  await guest.fill("#drawn-code", generate("--size", "72", "--secret").code);
  await guest.keyboard.press("Enter");
  await shows(guest, "#draw-messages .error", "не тот");
  await guest.click("#draw-form button");
  await choose(guest, { size: "72" });
  await make(guest);
  assert.ok((await downloadMap(guest)).bytes.equals(made.bytes));
});
