// The form's table of seats, which holds the settings `factions`, `terrains` and `computer`.

import { element, seatName, table, worded } from "./dom.ts";
import type { Menu, Settings } from "./types.ts";

export const SEAT_SETTINGS = ["factions", "terrains", "computer"];

interface Row {
  faction: HTMLSelectElement;
  terrain: HTMLSelectElement;
  computer: HTMLInputElement;
}

export class Seats {
  readonly view: HTMLElement;
  private readonly rows: Row[];
  private readonly table: HTMLTableElement;
  private readonly native = element("input", { type: "checkbox", id: "native" });
  private players = 0;

  constructor(menu: Menu) {
    const select = (name: string, ariaLabel: string, values: string[]) =>
      element("select", { name, ariaLabel }, ...values.map((value) => new Option(worded(value), value)));
    this.rows = menu.colours.map((_, seat) => ({
      faction: select("factions", `Faction of seat ${seat + 1}`, ["random", ...menu.factions]),
      terrain: select("terrains", `Terrain of seat ${seat + 1}`, menu.terrains),
      computer: element("input", {
        type: "checkbox",
        name: "computer",
        ariaLabel: `Computer takes seat ${seat + 1}`,
      }),
    }));
    const cells = this.rows.map((row, seat) => [
      seatName(seat + 1, menu.colours[seat] ?? ""),
      row.faction,
      row.terrain,
      row.computer,
    ]);
    this.table = table(["Seat", "Faction", "Terrain", "Computer"], cells);
    const help =
      "A random faction is picked in the lobby. Only grass slows nobody. A seat ticked for the computer is closed to people.";
    this.view = element(
      "div",
      { className: "seats" },
      this.table,
      element("label", { className: "switch" }, this.native, "Each faction starts on its native terrain"),
      element("p", { className: "help" }, help),
    );
  }

  showFor(players: number): void {
    this.players = players;
    for (const row of this.table.rows) row.hidden = row.rowIndex > players;
    for (const { terrain } of this.rows) terrain.disabled = this.native.checked;
  }

  /** Lists that say nothing are left out, so that a preset suits any number of players. */
  read(): Settings {
    const rows = this.rows.slice(0, this.players);
    const unlessAll = (usual: string, values: string[]) =>
      values.every((value) => value === usual) ? undefined : values.join();
    return {
      factions: unlessAll(
        "random",
        rows.map((row) => row.faction.value),
      ),
      terrains: this.native.checked
        ? "native"
        : unlessAll(
            "grass",
            rows.map((row) => row.terrain.value),
          ),
      computer: unlessAll(
        "",
        rows.flatMap((row, seat) => (row.computer.checked ? [String(seat + 1)] : [])),
      ),
    };
  }

  write(settings: Settings): void {
    const items = (name: string, ...wholes: string[]) =>
      (settings[name] ?? "").split(",").filter((item) => item && !wholes.includes(item));
    this.native.checked = settings.terrains === "native";
    this.rows.forEach((row, seat) => {
      row.faction.value = items("factions", "lobby")[seat] ?? "random";
      row.terrain.value = items("terrains", "native")[seat] ?? "grass";
      row.computer.checked = items("computer").includes(String(seat + 1));
    });
  }
}
