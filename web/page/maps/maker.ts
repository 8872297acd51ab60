// Makes maps, one after another, and says how the one on screen stands to what was last asked for.

import { busy, byId, errorView, fill, paragraph, type Child } from "../dom.ts";
import { Engine } from "../engine.ts";
import type { UserFile } from "../files.ts";
import { DROPPED, SEAT_SETTINGS, blank, withSeats, without } from "../form/draft.ts";
import type { Model } from "../form/model.ts";
import type { League } from "../league.ts";
import { dismiss } from "../notice.ts";
import type { Made } from "../types.ts";
import { onLanguage, t } from "../words.ts";
import { History } from "./history.ts";
import { resultView } from "./result.ts";

const { ask } = new Engine();

/** What a map from the form was made of. */
interface Choices {
  text: string;
  file?: UserFile;
}

interface Shown {
  made: Made;
  /** As it was given. It makes the map again, to word it in another language. */
  code: string;
  template?: UserFile;
  source: Choices | "code" | "history";
}

export class Maker {
  private readonly history: History;
  private shown?: Shown;
  private waiting = 0;
  private failure?: { error?: unknown; choices: Choices };
  private lastClock = 0;

  constructor(
    private readonly model: Model,
    private readonly league: League,
  ) {
    this.history = new History(model, (code, template) => {
      this.orFail(this.fromCode(code, template, "history"));
    });
    byId("make").addEventListener("click", () => {
      this.orFail(this.run(() => this.fromForm()));
    });
    model.watch(() => {
      if (this.failure && !this.isCurrent(this.failure.choices)) this.failure = undefined;
      this.showStatus();
    });
    onLanguage(() => {
      if (this.failure) this.failure.error = undefined;
      void this.reword();
    });
  }

  /** It rejects with why the code gives no map. */
  fromCode(code: string, template: UserFile | undefined, source: "code" | "history"): Promise<void> {
    return this.run(async () => {
      const made = await ask("makeFromCode", code, template);
      return { made, code, template: made.needsTemplate ? template : undefined, source };
    });
  }

  private choices(): Choices {
    const { draft, templateFile } = this.model;
    const settings = Object.entries(draft.settings).sort();
    const draw = draft.isDrawn && this.league.terms;
    return { text: JSON.stringify({ ...draft, settings, draw, game: 0, file: 0 }), file: templateFile };
  }

  private isCurrent({ text, file }: Choices): boolean {
    const now = this.choices();
    return text === now.text && file === now.file;
  }

  /** A secret map's seed must tell nothing of the next one's. The clock's make the newest map sort first. */
  private freshSeed(isSecret: boolean): string {
    if (isSecret) return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
    this.lastClock = Math.max(Date.now(), this.lastClock + 1);
    return String(this.lastClock);
  }

  private async fromForm(): Promise<Shown> {
    const source = this.choices();
    const [{ submitted, template }, drawn] = await Promise.all([
      this.model.latest,
      this.model.draft.isDrawn && this.league.seed(),
    ]);
    const seed = drawn || submitted.seed || this.freshSeed(submitted.settings.secret === "true");
    const made = await ask("make", { ...submitted, seed }, template);
    return { made, code: made.code, template, source };
  }

  private async run(make: () => Promise<Shown>): Promise<void> {
    const pressed = document.activeElement;
    dismiss();
    this.waiting++;
    this.failure = undefined;
    this.showStatus();
    try {
      const shown = await make();
      this.failure = undefined;
      if (shown.source !== "history") this.history.add(shown.made, shown.template);
      this.show(shown);
      // Whoever has gone on to something else is not pulled away.
      if (document.activeElement === pressed || !pressed?.isConnected) {
        byId("made-name").focus({ preventScroll: true });
        for (const id of ["made-code", "made-name"]) byId(id).scrollIntoView({ block: "nearest" });
      }
    } catch (error) {
      this.failure = { choices: this.choices() };
      throw error;
    } finally {
      this.waiting--;
      this.showStatus();
    }
  }

  private orFail(making: Promise<void>): void {
    making.catch((error: unknown) => {
      this.failure = { error, choices: this.choices() };
      this.showStatus();
      // The bar already says what is wrong with the settings.
      if (!this.model.review.refusal) byId("status").scrollIntoView({ block: "nearest" });
    });
  }

  private show(shown: Shown): void {
    this.shown = shown;
    const adopt =
      shown.source === "code" || shown.source === "history" ? () => void this.adopt(shown) : undefined;
    byId("result").replaceChildren(...resultView(this.model.menu, shown.made, shown.template, adopt));
  }

  private async reword(): Promise<void> {
    const { shown } = this;
    if (!shown) return;
    const made = await ask("makeFromCode", shown.code, shown.template);
    if (this.shown?.code === shown.code) this.show({ ...this.shown, made });
  }

  private adopt({ made, template }: Shown): Promise<void> {
    const { model } = this;
    const settings = without({ ...made.settings, ...(template && { template: DROPPED }) }, SEAT_SETTINGS);
    const { name, seed, isDrawn } = model.draft;
    const draft = { ...blank(model.menu), name, seed, isDrawn, settings, file: template ?? model.draft.file };
    return model.replace(withSeats(draft, made.settings), () => t("page-adopted"));
  }

  private status(): Child[] {
    const { shown, waiting, failure } = this;
    const earlier = shown ? paragraph("stale", t("page-earlier-map")) : "";
    if (waiting > 0) return [busy(t("page-making", { count: waiting })), earlier];
    if (failure)
      return [paragraph("fail", t("page-no-map")), failure.error ? errorView(failure.error) : "", earlier];
    if (!shown) return [paragraph("empty", t("page-no-map-yet"))];
    if (typeof shown.source === "string") return [paragraph("origin", t(`page-origin-${shown.source}`))];
    return this.isCurrent(shown.source) ? [] : [paragraph("stale", t("page-stale"))];
  }

  private showStatus(): void {
    fill(byId("status"), ...this.status());
    byId("result").ariaBusy = String(this.waiting > 0);
    byId("make").classList.toggle("busy", this.waiting > 0);
  }
}
