// The settings form. Its controls and their explanations come from the library's own list.

import { byId, element, worded } from "./dom.ts";
import { SEAT_SETTINGS, Seats } from "./seats.ts";
import type { Menu, SettingInfo, Settings, TemplateInfo } from "./types.ts";

/** The template list's value for the dropped file. No built-in template has a dot in its name. */
export const DROPPED_TEMPLATE = ".file";

/** Settings whose default hangs on others, so that their lists begin with "Automatic". */
const AUTOMATIC = ["size", "bonus"];

const WORDING: Partial<Record<string, string>> = {
  base: "Base game",
  hof: "Hammers of Fate",
  toe: "Tribes of the East",
  mmh55: "MMH5.5",
  omfg: "OMFG",
  lobby: "Picked in the lobby",
  "no-instant-travel": "No Instant Travel or flight",
  "no-puppet-master": "No Puppet Master",
};

export function wording(name: string): string {
  return WORDING[name] ?? worded(name);
}

/** Every way to split the players into teams, each with its smallest team first. */
function splits(players: number, smallest = 1): number[][] {
  const firsts = Array.from({ length: players - smallest + 1 }, (_, more) => smallest + more).reverse();
  return firsts.flatMap((first) =>
    first === players ? [[first]] : splits(players - first, first).map((rest) => [first, ...rest]),
  );
}

/** Not a number for `none`. */
function seatsOf(lineUp: string): number {
  return lineUp.split("v").reduce((sum, team) => sum + Number(team), 0);
}

function lineUps(players: number): string[] {
  const isUneven = (teams: number[]) => Number(teams[0] !== teams.at(-1));
  return splits(players)
    .filter((teams) => teams.length > 1 && teams.length < players)
    .sort((a, b) => isUneven(a) - isUneven(b) || a.length - b.length)
    .map((teams) => teams.join("v"));
}

export class Form {
  private readonly controls = new Map<string, HTMLSelectElement | HTMLInputElement>();
  private readonly seats: Seats;
  private dropped?: TemplateInfo;

  /** `changed` is called after every change, by the user or by `write`. */
  constructor(
    private readonly menu: Menu,
    private readonly changed: () => void,
  ) {
    this.seats = new Seats(menu);
    byId("seats").append(this.seats.view);
    for (const setting of menu.settings.filter(({ name }) => !SEAT_SETTINGS.includes(name))) {
      // A setting that index.html has no place for still gets its control.
      (document.getElementById(`place-${setting.name}`) ?? byId("rules")).append(this.field(setting));
    }
    this.suggestBans();
    byId("settings").addEventListener("change", ({ target }) => {
      if (target === this.select("template")) this.suitTemplate();
      this.update();
    });
    this.write({});
  }

  private select(name: string): HTMLSelectElement {
    return byId(`setting-${name}`, HTMLSelectElement);
  }

  private field(setting: SettingInfo): HTMLElement {
    const { name, about, isSwitch } = setting;
    const control = Object.assign(this.control(setting), { id: `setting-${name}`, name });
    control.setAttribute("aria-describedby", `help-${name}`);
    this.controls.set(name, control);
    const label = element("label", { htmlFor: control.id }, wording(name));
    const help = element("p", { id: `help-${name}`, className: "help" }, `${about}.`);
    return element(
      "div",
      { className: isSwitch ? "field switch" : "field" },
      ...(isSwitch ? [control, label] : [label, control]),
      help,
    );
  }

  private control({ name, choices, isSwitch }: SettingInfo): HTMLSelectElement | HTMLInputElement {
    if (isSwitch) return element("input", { type: "checkbox" });
    if (name === "ban")
      return element("input", {
        type: "text",
        placeholder: "Town Portal, Dragon Utopia",
        autocomplete: "off",
      });
    const values =
      name === "template" ? ["random", ...this.menu.templates.map((template) => template.name)] : choices;
    const automatic = AUTOMATIC.includes(name) ? [new Option("Automatic", "")] : [];
    return element("select", {}, ...automatic, ...values.map((value) => new Option(wording(value), value)));
  }

  /** Completes the last name of the list. */
  private suggestBans(): void {
    const [input, suggestions] = [byId("setting-ban", HTMLInputElement), byId("bannable")];
    input.setAttribute("list", suggestions.id);
    input.addEventListener("input", () => {
      const earlier = /^.*,\s*/.exec(input.value)?.[0] ?? "";
      const begun = input.value.slice(earlier.length).toLowerCase();
      const names = this.menu.bannable.filter((name) => begun && name.toLowerCase().startsWith(begun));
      suggestions.replaceChildren(...names.map((name) => new Option(earlier + name)));
    });
  }

  private template(): TemplateInfo | undefined {
    const name = this.select("template").value;
    return name === DROPPED_TEMPLATE
      ? this.dropped
      : this.menu.templates.find((template) => template.name === name);
  }

  private suitTemplate(): void {
    const [players, counts] = [this.select("players"), this.template()?.players ?? []];
    if (counts.length > 0 && !counts.includes(Number(players.value))) players.value = String(counts[0]);
  }

  private update(teams = this.select("teams").value): void {
    const players = Number(this.select("players").value);
    const seated = seatsOf(teams);
    const offered = new Set([...lineUps(players), ...(seated === players ? [teams] : [])]);
    const options = [...offered].map((lineUp) => new Option(lineUp, lineUp, false, lineUp === teams));
    this.select("teams").replaceChildren(new Option("Everybody alone", "none"), ...options);
    this.seats.showFor(players);

    const [fairness, mirror] = [this.select("fairness"), byId("setting-mirror", HTMLInputElement)];
    fairness.disabled = mirror.checked;
    if (mirror.checked) fairness.value = "expert";

    const template = this.template();
    const usual = this.menu.settings.find(({ name }) => name === "template")?.about;
    byId("help-template").textContent = template
      ? `${template.description} Players: ${template.players.join(", ")}.`
      : `${usual ?? ""}.`;
    this.changed();
  }

  useTemplate(fileName: string, template: TemplateInfo): void {
    const list = this.select("template");
    if (this.dropped) list.options[list.length - 1]?.remove();
    this.dropped = template;
    list.add(new Option(`File: ${fileName}`, DROPPED_TEMPLATE, false, true));
    this.suitTemplate();
    this.update();
  }

  read(): Settings {
    const settings = this.seats.read();
    for (const [name, control] of this.controls) {
      const value =
        control instanceof HTMLInputElement && control.type === "checkbox"
          ? String(control.checked)
          : control.value.trim();
      if (value && value !== "false") settings[name] = value;
    }
    return settings;
  }

  /** Sets every control, to its default where `settings` is silent. */
  write(settings: Settings): void {
    const teams = settings.teams ?? "none";
    const seated = teams === "none" ? undefined : String(seatsOf(teams));
    const given: Settings = {
      ...settings,
      players: seated ?? settings.players,
      ban: settings.ban?.replace(/^none$/, "") ?? "",
    };
    for (const [name, control] of this.controls) {
      const value = given[name] ?? (AUTOMATIC.includes(name) ? "" : this.menu.defaults[name]) ?? "";
      if (control instanceof HTMLInputElement && control.type === "checkbox")
        control.checked = value === "true";
      else control.value = value;
    }
    this.seats.write(settings);
    if (!given.players) this.suitTemplate();
    this.update(teams);
  }

  /** Says what "Automatic" comes to, and marks the control that a refusal concerns. */
  annotate(resolved: Settings, faulty: string | null): void {
    for (const name of AUTOMATIC) {
      const [list, value] = [this.select(name), resolved[name]];
      const automatic = list.options[0];
      if (automatic) automatic.text = value && !list.value ? `Automatic: ${wording(value)}` : "Automatic";
    }
    for (const control of byId("settings").querySelectorAll("[name]")) {
      control.ariaInvalid = String(control.getAttribute("name") === faulty);
    }
  }
}
