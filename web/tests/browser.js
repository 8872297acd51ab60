// What the tests in Chromium share.
//
// CHROMIUM names the browser (default: from PATH), and SCREENSHOTS a folder for the pictures that `screenshot` takes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { PAGE, program, scratch } from "./command-line.js";

export { generate, h5rmg, root, scratch } from "./command-line.js";

export const WIDE = { width: 1280, height: 900 };
export const NARROW = { width: 360, height: 740 };

const browser = await chromium.launch({
  executablePath: program("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  args: ["--disable-background-networking"],
});
after(() => browser.close());

/**
 * Opens a file from disk, offline, for the test `t`. A relative path is in `scratch`. The test fails if the page
 * throws, logs an error, opens a dialog or asks for anything outside itself. `before` runs in the page ahead of
 * its own scripts; the other options are those of a Playwright context.
 */
export async function open(t, file, { before, ...options } = {}) {
  const url = pathToFileURL(resolve(scratch, file)).href;
  const context = await browser.newContext({ viewport: WIDE, offline: true, locale: "en-GB", ...options });
  const page = await context.newPage();
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(`threw ${error.message}`));
  page.on("console", (message) => message.type() === "error" && troubles.push(`logged ${message.text()}`));
  page.on("dialog", (dialog) => troubles.push(`opened a dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on("request", (request) => {
    if (request.url() !== url && !/^(blob|data):/.test(request.url()))
      troubles.push(`asked for ${request.url()}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(troubles, []);
  });
  if (before) await page.addInitScript(before);
  await page.goto(url);
  return page;
}

export async function screenshot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}

/** Whether the page is wider than its window. */
export function scrollsSideways(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
}

/** Opens the host's page, and waits until it has loaded. */
export async function openPage(t, options) {
  const page = await open(t, PAGE, options);
  await page.locator("#make").waitFor();
  return page;
}

/** Waits until `place` shows the text. */
export const shows = (page, place, text) => page.locator(place).getByText(text).first().waitFor();

/** The file that the action has the page download. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Drops a file on the label of a file input. */
export async function drop(page, input, name, contents) {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      return transfer;
    },
    [name, Buffer.from(contents).toString("base64")],
  );
  await page.dispatchEvent(`label:has(${input})`, "drop", { dataTransfer });
}

/** Holds what the page now shows to all of axe-core's usual rules. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const lines = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  assert.deepEqual(lines, []);
}
