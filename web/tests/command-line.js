// The command line that the page is held against, and the scratch folder that it works in.
//
// H5RMG names the binary (default: target/debug/h5rmg).

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = join(root, "web/dist/h5rmg.html");

/** It is removed after the test file's last test. */
export const scratch = mkdtempSync(join(tmpdir(), "h5rmg-"));
after(() => rmSync(scratch, { recursive: true }));

/** Runs the command line in `scratch` and returns its standard output. It throws unless the status is 0. */
export function h5rmg(...args) {
  const binary = resolve(root, process.env.H5RMG ?? "target/debug/h5rmg");
  return execFileSync(binary, args, { cwd: scratch, encoding: "utf8", stdio: "pipe" });
}

/** Makes a map with the command line, and returns its JSON and its `bytes`. */
export function generate(...args) {
  const made = JSON.parse(h5rmg("generate", ...args, "--force", "--json"));
  return { ...made, bytes: readFileSync(join(scratch, made.file)) };
}

/** The program that the environment's `variable` names, or else one of these names on PATH. */
export function program(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  return process.env[variable] ?? found ?? assert.fail(`no ${names[0]} on PATH; name one in ${variable}`);
}
