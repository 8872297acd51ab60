// One key in the panel: its label, control, default and problems.

import { element } from "../dom.ts";
import { t } from "../words.ts";
import {
  type Control,
  type Field,
  choiceControl,
  flagControl,
  numberControl,
  playersControl,
  textControl,
} from "./controls.ts";
import { problemText } from "./labels.ts";
import { listControl } from "./list-control.ts";
import type { Input, Problem } from "./shapes.ts";
import { iconButton } from "./svg.ts";

export interface Row {
  key: string;
  node: HTMLElement;
  show(problems: Problem[]): void;
}

export function controlOf(field: Field, input: Input): Control {
  switch (input.kind) {
    case "flag":
      return flagControl(field);
    case "text":
      return textControl(field, input);
    case "number":
      return numberControl(field, input);
    case "choice":
      return choiceControl(field, input);
    case "list":
      return listControl(field, input);
    case "players":
      return playersControl(field, input);
  }
}

export function focusIn(node: HTMLElement): void {
  const stop = ":is(input, select, textarea, button):not([tabindex='-1'], .ed-reset)";
  (node.querySelector<HTMLElement>("[type=radio]:checked") ?? node.querySelector<HTMLElement>(stop))?.focus();
}

/** Says that the key has its default, or offers to go back to that. */
export function defaultOf(field: Field): Control {
  const state = element("span", { className: "ed-state" });
  const reset = iconButton(
    t("editor-reset", { name: field.label }),
    () => {
      field.set(undefined);
      focusIn(reset.closest(".ed-key") ?? reset);
    },
    "undo",
  );
  reset.classList.add("ed-reset");
  return {
    node: element("span", { className: "ed-default" }, state, reset),
    show() {
      reset.hidden = field.given() === undefined;
      state.hidden = !reset.hidden;
      state.textContent = t(field.inEffect() === undefined ? "editor-automatic" : "editor-default");
    },
  };
}

export function row(key: string, field: Pick<Field, "id" | "label">, help: string, controls: Control[]): Row {
  const [main, ...beside] = controls.map(({ node }) => node);
  const labelled = main?.id === field.id ? main : main?.querySelector(`#${field.id}`);
  const label = labelled?.role ? element("span") : element("label", { htmlFor: field.id });
  Object.assign(label, { className: "ed-label", textContent: field.label, title: help });
  label.dataset.name = key;
  const about = element("p", { className: "help", id: `${field.id}-help` }, help);
  const errors = element("p", { className: "ed-bad", id: `${field.id}-problems` });
  labelled?.setAttribute("aria-describedby", `${errors.id} ${about.id}`);
  const parts = main?.matches("[type=checkbox]") ? [main, label] : [label, ...beside, main ?? ""];
  const node = element("div", { className: "ed-key" }, ...parts, errors, about);
  node.dataset.key = key;
  return {
    key,
    node,
    show(problems) {
      for (const control of controls) control.show();
      errors.textContent = problems.map(problemText).join("\n");
      if (labelled && labelled.role !== "group") labelled.ariaInvalid = String(problems.length > 0);
      if (problems.length > 0) node.closest("details")?.setAttribute("open", "");
    },
  };
}
