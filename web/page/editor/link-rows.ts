// The panel's rows that say what is linked to what.

import { element } from "../dom.ts";
import { t } from "../words.ts";
import type { Actions } from "./actions.ts";
import { type Row, row } from "./key-row.ts";
import { endLabel, keyHelp, keyLabel, partLabel } from "./labels.ts";
import type { End, Link } from "./shapes.ts";
import type { Store } from "./store.ts";
import { button } from "./svg.ts";

/** A menu of every zone, and of the next player's copy of those that have one. */
function endMenu(store: Store, id: string) {
  const select = element("select", { id });
  const valueOf = ({ zone, next }: End) => `${zone} ${Number(next)}`;
  return {
    select,
    chosen(): End {
      const [zone = 0, next] = select.value.split(" ").map(Number);
      return { zone, next: next === 1 };
    },
    offer(chosen: End | undefined, isOffered: (end: End) => boolean = () => true) {
      const { template, wheel } = store.scene;
      const value = chosen ? valueOf(chosen) : select.value;
      const all = [false, true].flatMap((next) => template.zones.map((_, zone) => ({ zone, next })));
      const exists = ({ zone, next }: End) => !next || wheel.span(zone) < wheel.copies;
      const ends = all.filter((end) => (exists(end) && isOffered(end)) || valueOf(end) === value);
      const option = (end: End) =>
        new Option(endLabel(template, end), valueOf(end), false, valueOf(end) === value);
      select.replaceChildren(...ends.map(option));
    },
  };
}

export function endRows(store: Store, index: number): Row[] {
  const change = (edit: (link: Link) => unknown) => {
    store.edit(({ links }) => {
      if (links[index]) edit(links[index]);
      return undefined;
    });
  };
  const swap = button(
    t("editor-swap"),
    change.bind(null, ({ ends }) => ends.reverse()),
    "swap",
  );
  swap.className = "ed-plain ed-default";
  return ["from", "to"].map((key, place) => {
    const field = { id: `editor-${key}`, label: keyLabel("link", key) };
    const menu = endMenu(store, field.id);
    menu.select.addEventListener("change", () => {
      change(({ ends }) => (ends[place] = menu.chosen()));
    });
    const show = () => {
      menu.offer(store.scene.template.links[index]?.ends[place]);
    };
    const beside = key === "to" ? [{ node: swap, show: () => undefined }] : [];
    return row(key, field, keyHelp("link", key), [{ node: menu.select, show }, ...beside]);
  });
}

/** A zone's links, to visit and to add to. */
export function linksRow(store: Store, actions: Actions, zone: number, onLeave: () => void): Row {
  const field = { id: "editor-link-to", label: t("editor-link-to") };
  const menu = endMenu(store, field.id);
  const links = element("ul", { className: "ed-links" });
  const add = button(t("editor-add"), () => {
    actions.link([{ zone, next: false }, menu.chosen()]);
    onLeave();
  });
  const show = () => {
    const { template } = store.scene;
    menu.offer(undefined, (end) => end.next || end.zone !== zone);
    add.ariaDisabled = String(menu.select.length === 0);
    const own = [...template.links.entries()].filter(([, { ends }]) => ends.some((end) => end.zone === zone));
    const items = own.map(([index]) => {
      const visit = button(partLabel(template, { kind: "link", index }), () => {
        store.select({ kind: "link", index });
        onLeave();
      });
      return element("li", {}, Object.assign(visit, { className: "ed-plain" }));
    });
    links.replaceChildren(...items);
  };
  const node = element("div", {}, element("div", { className: "ed-pair" }, menu.select, add), links);
  return row("links", field, "", [{ node, show }]);
}
