// Builds the page into dist/h5rmg.html. It needs Rust with the wasm32-unknown-unknown target.
// With --keep-module it leaves Rust alone, and uses the module of the last build.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const web = import.meta.dirname;
const dist = join(web, "dist");
const target = resolve(web, "..", process.env.CARGO_TARGET_DIR ?? "target");

/** The messages that name the settings' values and the seats' colours, with their attributes. */
const NAMES =
  /^(fairness|monsters|resources|bonus|water|handicap|edition|faction|terrain|colour)-[\w-]+ =.*\r?\n( .*\r?\n)*/gm;

/** @param {string} command @param {string[]} args */
function cargo(command, ...args) {
  execFileSync("cargo", [command, "--locked", "--target-dir", target, ...args], {
    cwd: web,
    stdio: "inherit",
  });
}

/** Each language's messages for the page. Of the library's, which are in the module, it takes only names. */
function locales() {
  const folder = resolve(web, "..", "output", "locales");
  const messages = readdirSync(folder).map((file) => {
    const text = readFileSync(join(folder, file), "utf8");
    const start = text.search(/^## The page$/m);
    return [
      basename(file, ".ftl"),
      [...(text.slice(0, start).match(NAMES) ?? []), text.slice(start)].join(""),
    ];
  });
  return JSON.stringify(Object.fromEntries(messages));
}

/** The project's own licence, and that of the font in the module. */
function licences() {
  const files = ["LICENSE", "output/UBUNTU-FONT-LICENCE.txt"];
  return JSON.stringify(files.map((file) => readFileSync(resolve(web, "..", file), "utf8")).join("\n\n"));
}

/** One file of page/ with all that it imports. @param {string} file @returns {string} */
function bundled(file) {
  const built = buildSync({
    entryPoints: [join(web, "page", file)],
    bundle: true,
    write: false,
    minify: true,
    charset: "utf8",
    define: { LOCALES: locales(), LICENCES: licences() },
    target: "es2022",
  });
  return built.outputFiles.map((output) => output.text).join("");
}

if (!process.argv.includes("--keep-module")) {
  cargo("build", "--package", "h5rmg-web", "--profile", "web", "--target", "wasm32-unknown-unknown");
  const module = join(target, "wasm32-unknown-unknown", "web", "h5rmg_web.wasm");
  cargo("run", "--package", "h5rmg-bindgen", "--profile", "tool", "--example", "bindgen", "--", module, dist);
}

const parts = new Map([
  ["STYLE", bundled("style.css") + bundled("editor/style.css")],
  ["WASM", gzipSync(readFileSync(join(dist, "h5rmg_web_bg.wasm")), { level: 9 }).toString("base64")],
  ["WORKER", bundled("worker.ts")],
  ["MAIN", bundled("main.ts")],
]);
const frame = readFileSync(join(web, "page", "index.html"), "utf8");
const page = frame.replace(/\/\* (STYLE|WASM|WORKER|MAIN) \*\//g, (_, name) => parts.get(name) ?? "");
writeFileSync(join(dist, "h5rmg.html"), page);
console.log(`${join(dist, "h5rmg.html")}: ${Math.round(Buffer.byteLength(page) / 1024)} KiB`);
