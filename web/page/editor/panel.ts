// The panel of the selected zone or link, or of the template. Its rows follow the library's table of keys.

import { element } from "../dom.ts";
import { find, t } from "../words.ts";
import type { Actions } from "./actions.ts";
import { type Field, textControl } from "./controls.ts";
import { type Row, controlOf, defaultOf, focusIn, row } from "./key-row.ts";
import { keyHelp, keyLabel, partLabel, problemText } from "./labels.ts";
import { endRows, linksRow } from "./link-rows.ts";
import { HEADING, asText, entryOf, inEffect, isSame, problemsOf, setKey } from "./model.ts";
import type { Key, Part, Value } from "./shapes.ts";
import type { News, Store } from "./store.ts";
import { button, iconButton } from "./svg.ts";

const MAIN = "main";
/** On a narrower screen the groups start folded, so that the sample is not far below. */
const BESIDE_THE_CANVAS = "(min-width: 48rem)";
const LONGEST_COMMENT = 4000;

export class Panel {
  readonly node = element("section", { className: "card ed-panel", id: "editor-panel" });
  private readonly title = element("h2", { id: "editor-panel-title", tabIndex: -1 });
  private readonly body = element("div", { className: "ed-keys" });
  private readonly others = element("p", { className: "ed-bad ed-others" });
  private readonly back: HTMLButtonElement;
  /** Whether the designer left a group open, which stays so from zone to zone. */
  private readonly unfolded = new Map<string, boolean>();
  private part?: Part;
  private rows: Row[] = [];

  constructor(
    private readonly store: Store,
    private readonly actions: Actions,
  ) {
    const toHeading = () => {
      store.select(HEADING);
      this.focus();
    };
    this.back = button(t("editor-template"), toHeading, "left");
    this.back.className = "ed-plain";
    const toggleHelp = () => (help.ariaPressed = String(this.node.classList.toggle("ed-helpful")));
    const help: HTMLButtonElement = iconButton(t("editor-explain"), toggleHelp, "help");
    help.ariaPressed = "false";
    this.node.setAttribute("aria-labelledby", this.title.id);
    const head = element("div", { className: "ed-head" }, element("div", {}, this.back, this.title), help);
    this.node.append(head, this.body, this.others);
  }

  show(news: News): void {
    const { selected, scene } = this.store;
    const hadFocus = this.node.contains(document.activeElement);
    if (news === "opened" || !this.part || !isSame(this.part, selected)) this.build(selected);
    this.title.textContent = partLabel(scene.template, selected);
    this.back.hidden = selected.kind === "heading";
    const problems = problemsOf(scene.review, selected);
    for (const it of this.rows) it.show(problems.filter(({ key }) => key === it.key));
    const others = problems.filter(({ key }) => !this.rows.some((it) => it.key === key));
    this.others.textContent = others.map(problemText).join("\n");
    if (hadFocus && !this.node.contains(document.activeElement)) this.title.focus();
  }

  /** On a key's control, or else on the title. */
  focus(key: string | null = null): void {
    void this.store.settled().then(() => {
      const found = this.rows.find((it) => it.key === key);
      if (found) focusIn(found.node);
      else this.title.focus();
    });
  }

  private build(part: Part): void {
    const groups = new Map<string, Row[]>([
      [MAIN, part.kind === "link" ? endRows(this.store, part.index) : []],
    ]);
    for (const key of this.store.format[part.kind]) {
      groups.set(key.group, [...(groups.get(key.group) ?? []), this.keyRow(part, key)]);
    }
    if (part.kind === "zone") {
      groups.set("links", [linksRow(this.store, this.actions, part.index, this.focus.bind(this, null))]);
    }
    groups.set("comment", [this.commentRow(part)]);
    [this.part, this.rows] = [part, [...groups.values()].flat()];
    this.body.replaceChildren(...[...groups].map(([name, rows]) => this.group(name, rows)));
    this.body.scrollTop = 0;
  }

  private group(name: string, rows: Row[]): HTMLElement {
    const nodes = rows.map(({ node }) => node);
    const title = find(`editor-group.${name}`);
    if (title === undefined) return element("div", {}, ...nodes);
    const details = element(
      "details",
      { open: this.unfolded.get(name) ?? matchMedia(BESIDE_THE_CANVAS).matches },
      element("summary", {}, title),
      ...nodes,
    );
    details.addEventListener("toggle", () => this.unfolded.set(name, details.open));
    return details;
  }

  private keyRow(part: Part, { name, input }: Key): Row {
    const { store } = this;
    const field: Field = {
      id: `editor-key-${name}`,
      label: keyLabel(part.kind, name),
      given: () => entryOf(store.draft.template, part)?.keys[name],
      inEffect: () => inEffect(store.scene.review, part)[name],
      set: (value, ongoing) => {
        this.set(part, name, value, ongoing && name);
      },
    };
    const beside = input.kind === "flag" || input.kind === "text" ? [] : [defaultOf(field)];
    return row(name, field, keyHelp(part.kind, name), [controlOf(field, input), ...beside]);
  }

  private set(part: Part, key: string, value: Value | undefined, gesture?: string): void {
    const at = part.kind === "zone" && key === "per" ? this.actions.placeFor(part.index, value) : undefined;
    this.store.edit((template) => {
      const entry = entryOf(template, part);
      if (entry) setKey(entry, key, value);
      if (at) Object.assign(template.zones[part.index] ?? {}, { at });
      return undefined;
    }, gesture);
  }

  private commentRow(part: Part): Row {
    const { store } = this;
    const field: Field = {
      id: "editor-comment",
      label: t("editor-comment"),
      given: () => entryOf(store.draft.template, part)?.comment,
      inEffect: () => undefined,
      set: (value) => {
        store.edit((template) => {
          Object.assign(entryOf(template, part) ?? {}, { comment: asText(value) });
          return undefined;
        }, field.id);
      },
    };
    const control = textControl(field, { kind: "text", most: LONGEST_COMMENT });
    return row("comment", field, t("editor-comment.help"), [control]);
  }
}
