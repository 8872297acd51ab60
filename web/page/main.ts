// Joins the form, the worker and the views.

import { startChecker } from "./checker.ts";
import { attempt, byId, complain, list } from "./dom.ts";
import { mountEditor } from "./editor/index.ts";
import { Refusal, ask } from "./engine.ts";
import { acceptFiles, download, ignoreStrayDrops, type UserFile } from "./files.ts";
import { DROPPED_TEMPLATE, Form } from "./form.ts";
import { resultView } from "./result.ts";
import type { Bytes, Made, Menu, Settings } from "./types.ts";
import { translate } from "./words.ts";

class Maker {
  private readonly form: Form;
  template?: UserFile;
  private isBusy = false;

  constructor(private readonly menu: Menu) {
    this.form = new Form(menu, () => void this.advise());
    this.onSubmit("settings", byId("advice"), () => {
      const typed = (id: string) => byId(id, HTMLInputElement).value.trim();
      const { settings, template } = this.asked();
      return ask(
        "make",
        { settings, seed: typed("seed") || String(Date.now()), name: typed("name") || null },
        template,
      );
    });
    this.onSubmit("from-code", byId("code-messages"), () => {
      return ask("makeFromCode", byId("code", HTMLInputElement).value, this.template?.bytes);
    });
    this.acceptTemplates();
    this.acceptPresets();
  }

  private asked(): { settings: Settings; template?: Bytes } {
    const settings = this.form.read();
    if (settings.template !== DROPPED_TEMPLATE) return { settings };
    return { settings: { ...settings, template: this.template?.name }, template: this.template?.bytes };
  }

  /** Tells what is wrong with the settings while they are being picked. */
  private async advise(): Promise<void> {
    // The form's constructor reports its first change before `this.form` is set.
    await Promise.resolve();
    const { settings, template } = this.asked();
    try {
      const resolved = await ask("resolve", settings, template);
      this.form.annotate(resolved.settings, null);
      byId("advice").replaceChildren(list("warnings", resolved.warnings));
    } catch (error) {
      this.form.annotate({}, error instanceof Refusal ? error.setting : null);
      complain(byId("advice"), error);
    }
  }

  private onSubmit(id: string, messages: HTMLElement, make: () => Promise<Made>): void {
    byId(id, HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.isBusy) attempt(messages, () => this.show(make));
    });
  }

  private async show(make: () => Promise<Made>): Promise<void> {
    const [result, status] = [byId("result"), byId("status")];
    // An earlier map must not stay on offer as if it were the one just asked for.
    result.replaceChildren();
    status.textContent = "Making the map…";
    this.isBusy = true;
    try {
      result.replaceChildren(...resultView(await make()));
      status.textContent = "";
      byId("made-name").focus({ preventScroll: true });
      result.scrollIntoView({ block: "start" });
    } catch (error) {
      status.textContent = "No map was made.";
      throw error;
    } finally {
      this.isBusy = false;
    }
  }

  private acceptTemplates(): void {
    acceptFiles(
      byId("template-file", HTMLInputElement),
      byId("template-messages"),
      this.menu.largestFile,
      (file) => this.useTemplate(file),
    );
  }

  async useTemplate(file: UserFile): Promise<void> {
    const template = await ask("template", file.name, file.bytes);
    this.template = file;
    this.form.useTemplate(file.name, template);
  }

  private acceptPresets(): void {
    const messages = byId("preset-messages");
    acceptFiles(byId("preset-file", HTMLInputElement), messages, this.menu.largestFile, async (file) => {
      const preset = await ask("readPreset", file.bytes);
      this.form.write({ ...preset, template: await this.templateFor(preset.template) });
    });
    byId("save-preset").addEventListener("click", () => {
      attempt(messages, async () => {
        download("house-rules.toml", await ask("writePreset", this.asked().settings));
      });
    });
  }

  /** The template list's value for a preset's template. */
  private async templateFor(named: string | undefined): Promise<string | undefined> {
    const fileName = named?.split(/[\\/]/).at(-1);
    if (!fileName) return undefined;
    if (fileName === this.template?.name) return DROPPED_TEMPLATE;
    if (fileName.includes("."))
      throw new Refusal(`the preset needs the template file ${fileName}; drop that first`);
    const loose = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
    const found = ["random", ...this.menu.templates.map(({ name }) => name)].find(
      (name) => loose(name) === loose(fileName),
    );
    // The library's refusal names the nearest template.
    return found ?? (await ask("resolve", { template: fileName })).settings.template;
  }
}

ignoreStrayDrops();
attempt(byId("start-messages"), async () => {
  const menu = await ask("menu");
  const maker = new Maker(menu);
  const showEditor = (shown: boolean) => {
    [byId("editor").hidden, byId("app").hidden] = [!shown, shown];
  };
  translate(document);
  byId("tab-editor").addEventListener("click", () => {
    showEditor(true);
    if (byId("editor").hasChildNodes()) return;
    mountEditor(byId("editor"), {
      menu: () => menu,
      chosenTemplate: () => maker.template ?? byId("setting-template", HTMLSelectElement).value,
      useTemplate: async (file) => {
        await maker.useTemplate(file);
        showEditor(false);
      },
    });
  });
  startChecker(menu);
  byId("release").textContent = menu.release;
  byId("app").hidden = false;
});
