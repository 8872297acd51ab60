// The edits that the mouse, the keyboard and the buttons share.

import { tell } from "../notice.ts";
import { t } from "../words.ts";
import { HEADING, type Place, addLink, addZone, remove } from "./model.ts";
import type { End, Entry, Part, Value } from "./shapes.ts";
import type { Store } from "./store.ts";
import type { Cell, Point } from "./wheel.ts";

const HUB: Place = [0, 0];

export class Actions {
  constructor(private readonly store: Store) {}

  /** Beside the selected zone, or else the first. */
  freePlace(): Place {
    const { selected, scene } = this.store;
    const places = this.store.draft.template.zones.map((_, zone) => this.store.placeOf(zone));
    const beside = scene.wheel.point(places[selected.kind === "zone" ? selected.index : 0] ?? [0, 0]);
    return scene.wheel.freePlace(places, { x: 0.8 * beside.x, y: 0.8 * beside.y - 30 });
  }

  /** A zone that all come to share moves to the hub if that is free, and one that they no longer share leaves it. */
  placeFor(zone: number, per: Value | undefined): Place | undefined {
    const { wheel, places } = this.store.scene;
    if (wheel.copies === 1) return undefined;
    if (per === "map") return this.isHubTaken() ? undefined : HUB;
    return wheel.cells(places)[zone]?.length === 1 ? this.freePlace() : undefined;
  }

  addZone(at = this.freePlace(), linkedTo?: number): void {
    this.add({ name: t("editor-name-zone") }, at, linkedTo);
  }

  addSharedZone(): void {
    this.add({ name: t("editor-name-shared"), per: "map" }, this.isHubTaken() ? this.freePlace() : HUB);
  }

  /** The copy has no links, and of a share's start it is an ordinary zone. */
  duplicate({ kind, index }: Part): void {
    const keys =
      kind === "zone" ? structuredClone(this.store.draft.template.zones[index]?.entry.keys) : undefined;
    if (keys && this.store.scene.wheel.copies > 1) delete keys.start;
    if (keys) this.add(keys, this.freePlace());
  }

  link(ends: [End, End]): void {
    if (this.hasRoomForLink()) this.store.edit((template) => addLink(template, ends));
  }

  linkCells(from: Cell, to: Cell): void {
    const ends = this.store.scene.wheel.ends(from, to);
    if (!ends) tell(() => t("editor-only-neighbours"));
    else if (from.zone !== to.zone || ends.some(({ next }) => next)) this.link(ends);
  }

  move(index: number, at: Place, gesture?: string): void {
    this.store.edit(({ zones }) => {
      Object.assign(zones[index] ?? {}, { at });
      return { kind: "zone", index };
    }, gesture);
  }

  nudge(index: number, by: Point): void {
    const { wheel } = this.store.scene;
    const { x, y } = wheel.point(this.store.placeOf(index));
    this.move(index, wheel.place({ x: x + by.x, y: y + by.y }), `nudge ${index}`);
  }

  remove(part: Part): void {
    if (part.kind === "zone" && this.store.draft.template.zones.length === 1) {
      tell(() => t("editor-last-zone"));
    } else if (part.kind !== "heading") {
      this.store.select(part);
      this.store.edit((template) => {
        remove(template, part);
        return HEADING;
      });
    }
  }

  private isHubTaken(): boolean {
    const { wheel, places } = this.store.scene;
    return wheel.cells(places).some(([cell]) => cell && Math.hypot(cell.x, cell.y) < 2 * cell.radius);
  }

  private add(keys: Entry["keys"], at: Place, linkedTo?: number): void {
    const most = this.store.format.mostZones;
    if (this.store.draft.template.zones.length >= most) {
      tell(() => t("editor-most-zones", { most }));
    } else if (linkedTo === undefined || this.hasRoomForLink()) {
      this.store.edit((template) => {
        const added = addZone(template, keys, at);
        const end = (zone: number) => ({ zone, next: false });
        if (linkedTo !== undefined) addLink(template, [end(linkedTo), end(added.index)]);
        return added;
      });
    }
  }

  private hasRoomForLink(): boolean {
    const most = this.store.format.mostLinks;
    const hasRoom = this.store.draft.template.links.length < most;
    if (!hasRoom) tell(() => t("editor-most-links", { most }));
    return hasRoom;
  }
}
