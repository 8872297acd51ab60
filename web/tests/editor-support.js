// What the editor's tests share.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { downloaded, drop, openPage, scratch } from "./browser.js";

export async function showEditor(page) {
  await page.click("#tab-editor");
  await page.locator(".ed-zone").first().waitFor();
  return page;
}

export const openEditor = async (t, options) => showEditor(await openPage(t, options));

/** Waits until the page shows the last edit. */
export const settled = (page) => page.locator("#editor:not([data-reviewing=true])").waitFor();

export async function press(page, name, place = "#editor") {
  await page.locator(place).getByRole("button", { name, exact: true }).click();
  await settled(page);
}

export async function startAnew(page) {
  await press(page, "New");
  await page.locator("#editor-name", { hasText: "custom.toml" }).waitFor();
}

export async function openBuiltIn(page, name) {
  await page.locator(".ed-bar button").nth(1).click();
  await page.locator("#editor-built-in").getByText(name, { exact: true }).click();
  await page.locator("dialog").waitFor({ state: "detached" });
}

/** Leaves the window open if the file is refused. */
export async function openFile(page, name, contents) {
  await press(page, "Open");
  await drop(page, "#editor-file", name, contents);
  await page.locator("body:not(:has(dialog)), dialog .error").waitFor();
}

/** Saves the template into the command line's folder, and returns its `name` and `text`. */
export async function save(page) {
  const { name, bytes } = await downloaded(page, () => press(page, "Save"));
  writeFileSync(join(scratch, name), bytes);
  return { name, text: bytes.toString() };
}

/** A player's copy of a zone, both counted from 0. */
export const zone = (page, index, seat = 0) =>
  page.locator(`.ed-zone[data-index="${index}"][data-seat="${seat}"]`);

/** A row of the panel. */
export const key = (name) => `#editor-panel [data-key="${name}"]`;

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const middleOf = (page, index, seat) => centre(zone(page, index, seat).locator(".ed-land"));

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await settled(page);
}

/** Drags the handle of the first player's copy of a zone. `to` gives the point once the page has scrolled. */
export async function dragLink(page, index, to) {
  await zone(page, index).hover();
  await drag(page, await centre(zone(page, index).locator(".ed-handle")), await to());
}

/** The checksum of the sample, once it is the template's. */
export const sampled = (page) => page.locator("#editor-checksum").textContent();
