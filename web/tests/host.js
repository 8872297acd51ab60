// How the tests work the host's part of the page.

import { downloaded, drop } from "./browser.js";

export const TEMPLATE = 'name = "Mine"\n[zone.start]\n[[link]]\nfrom = "start"\nto = "next start"\n';

/** Waits until the library has looked at the choices. */
export const settled = (page) => page.locator('#settings[aria-busy="false"]').waitFor({ state: "attached" });

export const openFolds = (page) =>
  page.locator(".fold").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));

/** Picks a value for each named setting; `true` and `false` tick and untick. */
export async function choose(page, settings) {
  await openFolds(page);
  for (const [name, value] of Object.entries(settings)) {
    if (name === "teams") await page.selectOption("#setting-teams", value);
    else if (name === "seed" || name === "name") await page.fill(`#${name}`, value);
    else if (typeof value === "boolean") await page.setChecked(`#setting-${name}`, value);
    else await page.check(`[name="${name}"][value="${value}"]`);
    await settled(page);
  }
}

/** The value that the control of each named setting shows. */
export async function chosen(page, ...names) {
  await settled(page);
  const read = (name) => page.inputValue(name === "teams" ? "#setting-teams" : `[name="${name}"]:checked`);
  return Promise.all(names.map(read));
}

export const seatRows = (page) => page.locator(".seat-row:visible");

const finished = (page) => page.locator('#result[aria-busy="false"]').waitFor({ state: "attached" });

export async function make(page) {
  await page.click("#make");
  await finished(page);
}

export async function pasteCode(page, code) {
  await page.fill("#code", code);
  await page.press("#code", "Enter");
  await finished(page);
}

export async function downloadMap(page) {
  await finished(page);
  return downloaded(page, () => page.click("#download"));
}

export async function dropPreset(page, text) {
  await openFolds(page);
  await drop(page, "#preset-file", "rules.toml", text);
  await page.locator("#notice p, #preset-messages .error").first().waitFor();
}

export async function reload(page) {
  await page.reload();
  await page.locator("#make").waitFor();
}
