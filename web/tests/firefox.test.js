// The page in Firefox, over WebDriver BiDi. FIREFOX names the browser (default: from PATH).

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { PAGE, generate, program, scratch } from "./command-line.js";

const PREFERENCES = {
  "browser.download.dir": scratch,
  "browser.download.folderList": 2,
  "intl.accept_languages": "en",
  // Nothing that Firefox does in the background may leave the machine.
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "toolkit.telemetry.enabled": false,
};

test("Firefox downloads the command line's bytes", { timeout: 120_000 }, async (t) => {
  const executablePath = program("FIREFOX", ["firefox-esr", "firefox"]);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: PREFERENCES,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  await page.setViewport({ width: 1280, height: 2400 });
  await page.goto(pathToFileURL(PAGE).href);
  await page.waitForSelector("#make", { visible: true });
  for (const control of ["#fold-land summary", '[name="size"][value="72"]', "#fold-map summary"])
    await page.click(control);
  await page.type("#seed", "11");
  await page.click("#make");
  await (await page.waitForSelector("#download")).click();

  const made = generate("--size", "72", "--seed", "11", "-o", "expected.h5m");
  const name = `RMG-seed-11-2p-${made.checksum.slice(0, 6)}.h5m`;
  assert.equal(await page.$eval("#made-checksum", (shown) => shown.textContent), made.checksum);
  // Firefox keeps the name with an empty file until the download is whole.
  while (!statSync(join(scratch, name), { throwIfNoEntry: false })?.size)
    await setTimeout(50, null, { signal: t.signal });
  assert.ok(readFileSync(join(scratch, name)).equals(made.bytes));
  assert.deepEqual(troubles, []);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "firefox.png") });
});
