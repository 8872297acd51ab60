// The rows of seats, which hold the settings `factions`, `terrains` and `computer`.

import { byId, element, fill } from "../dom.ts";
import { seatName, settingName, valueName } from "../names.ts";
import { t } from "../words.ts";
import { tickBox } from "./controls.ts";
import { OPEN_SEAT, type SeatChoice } from "./draft.ts";
import type { Model } from "./model.ts";

export function teamBadge(team: number): HTMLElement {
  return element("span", { className: "team" }, team > 0 ? t("page-team", { team }) : "");
}

function choose(model: Model, place: number, choice: Partial<SeatChoice>): void {
  const seats = model.draft.seats.map((seat, each) => (each === place ? { ...seat, ...choice } : seat));
  void model.change({ seats });
}

function seatList(model: Model, place: number, key: "faction" | "terrain", values: string[]): HTMLElement {
  const list = element("select", { name: `${key}s` });
  list.addEventListener("change", () => {
    choose(model, place, { [key]: list.value });
  });
  model.watch(() => {
    list.ariaLabel = t(`page-seat-${key}`, { seat: place + 1 });
    fill(list, ...values.map((value) => new Option(valueName(list.name, value), value)));
    list.value = model.draft.seats[place]?.[key] ?? "";
  });
  return list;
}

/** What the native terrain comes to. */
function nativeGround({ draft, review }: Model, place: number): string {
  const terrain = review.resolved?.seats[place]?.terrain;
  if (!terrain) return valueName("terrains", "native");
  const isOpen = draft.seats[place]?.faction === OPEN_SEAT.faction;
  return t(isOpen ? "page-native-open" : "page-native-is", { terrain: valueName("terrains", terrain) });
}

function seatRow(model: Model, colour: string, place: number): HTMLElement {
  const faction = seatList(model, place, "faction", [OPEN_SEAT.faction, ...model.menu.factions]);
  const terrain = seatList(model, place, "terrain", model.menu.terrains);
  const computer = element("input", { type: "checkbox", name: "computer" });
  computer.addEventListener("change", () => {
    choose(model, place, { computer: computer.checked });
  });
  const [who, native, word] = [element("div"), element("span", { className: "native" }), element("span")];
  const row = element("div", { className: "seat-row" }, who, faction, terrain, native);
  row.append(element("label", {}, computer, word));
  model.watch(() => {
    const { draft, review } = model;
    const team = review.teams[place] ?? 0;
    row.hidden = place >= review.teams.length;
    row.classList.toggle("new-team", place > 0 && team !== review.teams[place - 1]);
    fill(who, seatName(place + 1, colour), teamBadge(team));
    [terrain.hidden, native.hidden] = [draft.isNative, !draft.isNative];
    native.textContent = nativeGround(model, place);
    word.textContent = settingName("computer");
    computer.ariaLabel = t("page-seat-computer", { seat: place + 1 });
    computer.checked = draft.seats[place]?.computer ?? false;
  });
  return row;
}

export function startSeats(model: Model): void {
  const native = tickBox("native", (isNative) => void model.change({ isNative }));
  model.watch(() => {
    native.show(t("page-native"), t("page-native.help"), model.draft.isNative);
  });
  byId("seats").append(
    ...model.menu.colours.map((colour, place) => seatRow(model, colour, place)),
    native.view,
  );
}
