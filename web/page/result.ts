// Shows a map that has just been made: its file, its code, its seats and its verdict.

import { element, list, seatName, table, worded, type Child } from "./dom.ts";
import { download } from "./files.ts";
import { wording } from "./form.ts";
import type { Made, Seat, Settings } from "./types.ts";
import { spoilerView, verdictView } from "./verdict.ts";
import { SEAT_SETTINGS } from "./seats.ts";

function settingsLine(settings: Settings): string {
  const shown = Object.entries(settings).filter(([name]) => !SEAT_SETTINGS.includes(name));
  const phrase = (name: string, value: string) =>
    value === "true" ? wording(name) : `${wording(name)}: ${wording(value).replaceAll(",", ", ")}`;
  return shown.map(([name, value]) => phrase(name, value ?? "")).join(" · ");
}

function seatRow({ seat, colour, team, faction, terrain, computer }: Seat): Child[] {
  const who = element("span", {}, seatName(seat, colour), computer ? " (computer)" : "");
  return [who, String(team), faction ? worded(faction) : "In the lobby", worded(terrain)];
}

function codeView(code: string): HTMLElement {
  const shown = element("code", { id: "made-code" }, code);
  const copy = element("button", { type: "button" }, "Copy the code");
  const copied = async () => {
    getSelection()?.selectAllChildren(shown);
    await navigator.clipboard.writeText(code);
  };
  copy.addEventListener("click", () => {
    copied().then(
      () => (copy.textContent = "Copied"),
      () => (copy.textContent = "Press Ctrl+C"),
    );
  });
  return element("div", { className: "code" }, shown, copy);
}

export function resultView(made: Made): Child[] {
  const save = element("button", { type: "button", id: "download", className: "main" }, "Download the map");
  save.addEventListener("click", () => {
    download(made.fileName, made.bytes);
  });
  const help = (...parts: Child[]) => element("p", { className: "help" }, ...parts);
  return [
    element("h2", { id: "made-name", tabIndex: -1 }, made.judged.name),
    help(settingsLine(made.settings)),
    list("warnings", made.codeWarning ? [made.codeWarning] : []),
    save,
    help("Put ", element("code", {}, made.fileName), " in the game's Maps folder before you start the game."),
    element("h3", {}, "Send this to the other players"),
    codeView(made.code),
    help("They paste it into this page and get the same file."),
    help("Seed: ", element("span", { id: "made-seed" }, made.seed)),
    help("SHA-256: ", element("span", { id: "made-checksum" }, made.checksum)),
    list("warnings", [...made.warnings, ...made.notes]),
    element("h3", {}, "Seats"),
    table(["Seat", "Team", "Faction", "Terrain"], made.seats.map(seatRow)),
    element("h3", {}, "Fairness"),
    ...verdictView(made.judged),
    spoilerView({ name: made.fileName, bytes: made.bytes }, {}),
  ];
}
