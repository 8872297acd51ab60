// A map of the template, made anew after each change that could alter it.

import { attempt, complain, element, list } from "../dom.ts";
import { Engine, ask } from "../engine.ts";
import { download } from "../files.ts";
import type { Bytes } from "../types.ts";
import { t } from "../words.ts";
import type { Sample } from "./calls.ts";
import { showDialog } from "./dialog.ts";
import type { Store } from "./store.ts";
import { button, iconButton } from "./svg.ts";
import { type Trial, fileNameOf, trialOf } from "./trial.ts";

/** How long the designer must pause before a map is begun, in milliseconds. */
const PAUSE = 300;

function showPicture(image: HTMLImageElement, png: Bytes): void {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(new Blob([png], { type: "image/png" }));
}

export class SampleView {
  readonly node = element("section", { className: "card ed-sample", id: "editor-sample" });
  private readonly engine = new Engine();
  private readonly image = element("img", { alt: t("editor-enlarge"), hidden: true });
  private readonly state = element("p", { className: "ed-veil" });
  private readonly picture = element(
    "button",
    { type: "button", className: "ed-thumbnail" },
    this.image,
    this.state,
  );
  private readonly seed = element("span");
  private readonly previous = iconButton(t("editor-previous-seed"), this.turn.bind(this, -1), "left");
  private readonly about = element("div");
  private readonly large = element("img", { alt: t("editor-sample"), className: "ed-large" });
  private identity = "";
  private timer?: ReturnType<typeof setTimeout>;
  private isMaking = false;
  private sample?: Sample;

  constructor(
    private readonly store: Store,
    settings: HTMLElement,
  ) {
    const next = iconButton(t("editor-next-seed"), this.turn.bind(this, 1), "right");
    const title = element("h2", { id: "editor-sample-title" }, t("editor-sample"));
    const seeds = element("div", { className: "ed-row ed-seeds" }, this.previous, this.seed, next);
    this.node.setAttribute("aria-labelledby", title.id);
    this.node.append(title, this.picture, seeds, this.about, settings);
    this.picture.addEventListener("click", this.enlarge.bind(this));
  }

  show(): void {
    const [trial, { seed }] = [trialOf(this.store), this.store.draft.game];
    this.seed.textContent = t("editor-seed", { seed: String(seed) });
    this.previous.ariaDisabled = String(seed <= 1);
    if (this.identity === `${trial.identity} ${seed}`) return;
    this.close();
    this.identity = `${trial.identity} ${seed}`;
    this.about.replaceChildren();
    this.veil(trial.isSound ? "editor-sample-making" : "editor-sample-faulty");
    this.node.ariaBusy = String(trial.isSound);
    if (trial.isSound) this.timer = setTimeout(() => void this.make(trial, seed), PAUSE);
  }

  /** Gives up the map under way. */
  close(): void {
    clearTimeout(this.timer);
    if (this.isMaking) this.engine.stop();
    [this.isMaking, this.timer] = [false, undefined];
  }

  private turn(by: number): void {
    this.store.setGame({ seed: this.store.draft.game.seed + by });
  }

  /** The last picture stays, dimmed, under the reason why it is not the template's. */
  private veil(message: string): void {
    this.sample = undefined;
    this.state.textContent = t(message);
    this.picture.ariaDisabled = "true";
  }

  private async make(trial: Trial, seed: number): Promise<void> {
    const { timer } = this;
    this.isMaking = true;
    const [made] = await Promise.allSettled([
      this.engine.ask("editorSample", trial.file, trial.settings, seed),
    ]);
    if (timer !== this.timer) return;
    [this.isMaking, this.node.ariaBusy] = [false, "false"];
    if (made.status === "rejected") {
      this.veil("editor-sample-none");
      complain(this.about, made.reason);
      return;
    }
    this.sample = made.value;
    showPicture(this.image, this.sample.picture);
    [this.image.hidden, this.state.textContent, this.picture.ariaDisabled] = [false, "", "false"];
    this.about.replaceChildren(...this.describe(this.sample, trial, seed));
  }

  private describe(sample: Sample, { settings }: Trial, seed: number): (Node | string)[] {
    const { size, players, notes, checksum } = sample;
    const flags = Object.entries({ template: fileNameOf(this.store.scene.review), ...settings, seed });
    const command = ["h5rmg generate", ...flags.map(([flag, value]) => `--${flag} ${value}`)].join(" ");
    const fold = (title: string, ...content: (Node | string)[]) =>
      element("details", {}, element("summary", {}, title), ...content);
    return [
      element("p", { className: "help" }, t("editor-sample-facts", { size, players })),
      notes.length > 0
        ? fold(t("editor-sample-notes", { count: notes.length }), list("warnings", notes))
        : "",
      fold(
        t("editor-sample-get"),
        button(t("editor-sample-download"), download.bind(null, sample.fileName, sample.bytes), "save"),
        element("p", { className: "help" }, t("editor-sample-command")),
        element("code", { id: "editor-command" }, command),
        element(
          "p",
          { className: "help" },
          "SHA-256: ",
          element("span", { id: "editor-checksum" }, checksum),
        ),
      ),
    ];
  }

  private enlarge(): void {
    const { sample } = this;
    if (!sample) return;
    const place = element("div");
    showDialog(this.node, t("editor-sample"), place).classList.add("ed-wide");
    attempt(place, async () => {
      place.append(element("p", { role: "status" }, t("editor-sample-making")));
      showPicture(this.large, await ask("preview", sample.bytes));
      place.replaceChildren(this.large);
    });
  }
}
