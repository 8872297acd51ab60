// A row of radio buttons. Unlike a drop-down list it shows every choice, and wraps where a list would cut its text.

import { element } from "../dom.ts";

export class Pills {
  readonly view: HTMLFieldSetElement;
  private readonly legend = element("legend");
  private readonly pills: { input: HTMLInputElement; text: HTMLElement }[];

  constructor(name: string, values: string[], pick: (value: string) => void) {
    this.pills = values.map((value) => {
      const input = element("input", { type: "radio", name, value });
      input.addEventListener("change", () => {
        pick(value);
      });
      return { input, text: element("span") };
    });
    const labels = this.pills.map(({ input, text }) => element("label", {}, input, text));
    const row = element("div", { className: "pills" }, ...labels);
    this.view = element("fieldset", { className: "field" }, this.legend, row);
  }

  show(legend: string, named: (value: string) => string, picked: string): void {
    this.legend.textContent = legend;
    for (const { input, text } of this.pills) {
      text.textContent = named(input.value);
      input.checked = input.value === picked;
    }
  }
}
