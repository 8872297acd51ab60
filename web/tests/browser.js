// What the browser tests share: headless Chromium, the command line and a scratch folder.
//
// H5RMG names the binary (default: target/debug/h5rmg), CHROMIUM the browser (default: from PATH), and
// SCREENSHOTS a folder for the pictures that `screenshot` takes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const WIDE = { width: 1280, height: 900 };
export const NARROW = { width: 360, height: 740 };

/** The command line's working folder. It is removed after the test file's last test. */
export const scratch = mkdtempSync(join(tmpdir(), "h5rmg-"));

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? findChromium() });

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail("no Chromium on PATH; name one in CHROMIUM");
}

/** Runs the command line in `scratch` and returns its standard output. It throws unless the status is 0. */
export function h5rmg(...args) {
  const binary = resolve(root, process.env.H5RMG ?? "target/debug/h5rmg");
  return execFileSync(binary, args, { cwd: scratch, encoding: "utf8", stdio: "pipe" });
}

/**
 * Opens a file from disk, offline, for the test `t`. A relative path is in `scratch`. The test fails if the page
 * throws, logs an error, opens a dialog or asks for anything outside itself.
 */
export async function open(t, file, options = {}) {
  const url = pathToFileURL(resolve(scratch, file)).href;
  const context = await browser.newContext({ viewport: WIDE, offline: true, ...options });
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
