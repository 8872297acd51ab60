// What the page calls the settings and their values.

import { capitalised, element } from "./dom.ts";
import { languageName } from "./frame.ts";
import type { Menu, Settings } from "./types.ts";
import { find, t } from "./words.ts";

/** What the library calls one item of a list. */
const ITEMS: Partial<Record<string, string>> = { factions: "faction", terrains: "terrain" };

export function settingName(setting: string): string {
  return t(`page-setting-${setting}`);
}

export function templateName(name: string): string {
  return name === "random" ? t("page-template-random") : name;
}

/** One value, or one item of a list. Numbers and line-ups need no words. */
export function valueName(setting: string, value: string): string {
  if (setting === "template") return templateName(value);
  if (setting === "map-language") return languageName(value);
  if (value === "true" || value === "false") return t(`page-switch-${value}`);
  const id = `${ITEMS[setting] ?? setting}-${value}`;
  const name = find(`page-value-${setting}.${value}`) ?? find(`${id}.plain`) ?? find(id);
  return name ? capitalised(name) : value;
}

export function banName(menu: Menu, ban: string): string {
  return menu.bannable.find((each) => each.ban === ban)?.name ?? ban;
}

/** Such as `Monsters: Strong`. A setting without a value is back at its default. */
export function phrase(menu: Menu, setting: string, value: string | undefined): string {
  if (value === "true") return settingName(setting);
  const name = (item: string) =>
    setting === "ban" && item !== "none" ? banName(menu, item) : valueName(setting, item);
  return `${settingName(setting)}: ${value?.split(",").map(name).join(", ") ?? t("page-default")}`;
}

/** A phrase for each of the named settings, in the library's order. */
export function phrases(menu: Menu, settings: Settings, names = Object.keys(settings)): string {
  const known = menu.settings.filter(({ name }) => names.includes(name));
  return known.map(({ name }) => phrase(menu, name, settings[name])).join(" · ");
}

/** The line that tells one game from another. */
export function facts(menu: Menu, settings: Settings): string {
  const { players, teams = "", size = "", edition = "" } = { ...menu.defaults, ...settings };
  const who = teams === "none" ? t("page-players", { count: Number(players) }) : teams;
  return [who, `${size} × ${size}`, valueName("edition", edition)].join(" · ");
}

export function seatName(seat: number, colour: string): HTMLElement {
  return element("span", { className: `seat ${colour}` }, `${seat} ${valueName("colour", colour)}`);
}
