// The control for a list: what it holds, and what can be added.

import { capitalised, element } from "../dom.ts";
import { language, t } from "../words.ts";
import { type Control, type Field, type InputOf, current, group } from "./controls.ts";
import { wordLabel } from "./labels.ts";
import { asList } from "./model.ts";
import type { Value, Word } from "./shapes.ts";
import { button, iconButton } from "./svg.ts";

/** More than so many are offered in a menu. */
const MOST_BUTTONS = 12;

export function listControl(field: Field, { vocabulary, words, repeats }: InputOf<"list">): Control {
  const nameOf = (value: Value) =>
    wordLabel(vocabulary, words.find((word) => word.value === value) ?? { value });
  const items = () => asList(current(field));
  const add = (value: Value) => {
    if (repeats || !items().includes(value)) field.set([...items(), value]);
  };
  const held = element("div", { className: "ed-pills" });
  const adder =
    words.length > MOST_BUTTONS ? menu(field, vocabulary, words, add) : buttons(words, nameOf, add);

  function chip(value: Value, count: number, isOwn: boolean): HTMLElement {
    const name = nameOf(value);
    const takeOne = () => {
      field.set(items().filter((_, place) => place !== items().lastIndexOf(value)));
    };
    const text = count > 1 ? `${name} × ${count}` : name;
    const less = isOwn
      ? iconButton(t("editor-take-out", { name }), takeOne, count > 1 ? "minus" : "close")
      : "";
    return element("span", { className: isOwn ? "ed-chip" : "ed-chip ed-implied" }, text, less);
  }

  function chips(): (Node | string)[] {
    if (current(field) === undefined) {
      const none = button(t("editor-have-none"), field.set.bind(field, [], undefined));
      return [Object.assign(none, { className: "ed-plain" })];
    }
    // The library may add to what is given, as it gives a start its sawmill.
    const kinds = [...new Set([...items(), ...asList(field.inEffect())])];
    if (kinds.length === 0) return [element("span", { className: "ed-chip ed-implied" }, t("editor-none"))];
    return kinds.map((kind) =>
      chip(kind, items().filter((item) => item === kind).length, items().includes(kind)),
    );
  }

  return {
    node: group(field, "group", "ed-list", adder, held),
    show() {
      const focused = [...held.querySelectorAll("button")].findIndex((it) => it === document.activeElement);
      held.replaceChildren(...chips());
      const rest = [...held.querySelectorAll("button")];
      if (focused >= 0) (rest[focused] ?? rest.pop() ?? adder.querySelector("button"))?.focus();
    },
  };
}

function buttons(words: Word[], nameOf: (value: Value) => string, add: (value: Value) => void): HTMLElement {
  const all = words.map(({ value }) => {
    const made = button(nameOf(value), add.bind(null, value), "plus");
    return Object.assign(made, {
      className: "ed-offer",
      ariaLabel: t("editor-put-in", { name: nameOf(value) }),
    });
  });
  return element("div", { className: "ed-pills" }, ...all);
}

/** It takes a button too, since arrowing through a menu chooses each entry in turn. */
function menu(field: Field, vocabulary: string, words: Word[], add: (value: Value) => void): HTMLElement {
  const select = element("select", { ariaLabel: t("editor-choose-for", { name: field.label }) });
  select.append(new Option(t("editor-choose"), ""));
  const options = words.map((word, place) => ({
    ...word,
    option: new Option(wordLabel(vocabulary, word), String(place)),
  }));
  for (const category of new Set(words.map((word) => word.category))) {
    const own = options.filter((word) => word.category === category).map(({ option }) => option);
    if (category === null) {
      select.append(...own);
    } else {
      own.sort((a, b) => a.text.localeCompare(b.text, language()));
      select.append(element("optgroup", { label: capitalised(category) }, ...own));
    }
  }
  const adder = button(t("editor-add"), () => {
    const word = select.value === "" ? undefined : words[Number(select.value)];
    if (word) add(word.value);
  });
  adder.ariaDisabled = "true";
  select.addEventListener("change", () => (adder.ariaDisabled = String(select.value === "")));
  return element("div", { className: "ed-pair" }, select, adder);
}
