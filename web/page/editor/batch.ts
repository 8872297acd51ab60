// A small batch, and what it says of the template's fairness and pace.

import { type Child, capitalised, complain, element } from "../dom.ts";
import { Engine } from "../engine.ts";
import { valueName } from "../names.ts";
import { language, t } from "../words.ts";
import type { Findings } from "./shapes.ts";
import type { Store } from "./store.ts";
import { button } from "./svg.ts";
import { trialOf } from "./trial.ts";

const MAPS = 12;

export class BatchView {
  readonly node = element("section", { className: "card ed-batch", id: "editor-batch" });
  private readonly engine = new Engine();
  private readonly start = button("", this.toggle.bind(this));
  private readonly progress = element("progress", { max: MAPS, hidden: true });
  private readonly result = element("div", { role: "status" });
  /** The trial that is being made, or that `outcome` is of. */
  private identity?: string;
  private run?: object;
  private outcome: Findings | "intro" | "running" | "stopped" | "outdated" = "intro";

  constructor(private readonly store: Store) {
    this.start.className = "main";
  }

  /** It outlives a change of language, so that its findings do. */
  translate(): void {
    const title = element("h2", { id: "editor-batch-title" }, t("editor-batch"));
    this.progress.ariaLabel = t("editor-batch");
    this.node.setAttribute("aria-labelledby", title.id);
    this.node.replaceChildren(title, this.start, this.progress, this.result);
    this.report(this.outcome);
  }

  show(): void {
    const { identity, isSound } = trialOf(this.store);
    this.start.ariaDisabled = String(!isSound);
    if (this.identity !== undefined && this.identity !== identity) this.stop("outdated");
  }

  private toggle(): void {
    if (this.run) this.stop("stopped");
    else void this.makeAll();
  }

  private stop(why: "stopped" | "outdated"): void {
    if (this.run) this.engine.stop();
    this.run = this.identity = undefined;
    this.report(why);
  }

  private async makeAll(): Promise<void> {
    const { file, settings, identity } = trialOf(this.store);
    const run = {};
    [this.run, this.identity, this.progress.value] = [run, identity, 0];
    this.report("running");
    for (let map = 1; map <= MAPS; map++) {
      const [step] = await Promise.allSettled([this.engine.ask("editorBatch", file, settings, map === 1)]);
      if (this.run !== run) return;
      this.progress.value = map;
      if (step.status === "rejected" || map === MAPS) {
        this.run = undefined;
        this.report(step.status === "rejected" ? "intro" : step.value);
        if (step.status === "rejected") complain(this.result, step.reason);
        return;
      }
    }
  }

  private report(outcome: typeof this.outcome): void {
    this.outcome = outcome;
    this.start.textContent = this.run ? t("editor-batch-stop") : t("editor-batch-start", { count: MAPS });
    this.progress.hidden = !this.run;
    const told =
      typeof outcome === "string"
        ? [element("p", { className: "help" }, t(`editor-batch.${outcome}`))]
        : [
            ...this.verdict(outcome),
            this.figures(outcome),
            element("p", { className: "help" }, t("editor-batch.caveat")),
          ];
    this.result.replaceChildren(...told);
  }

  /** Shows that seed's map as the sample. */
  private seedButton(seed: number | null | undefined): Child {
    if (typeof seed !== "number") return "";
    const show = button(
      t("editor-seed", { seed: String(seed) }),
      this.store.setGame.bind(this.store, { seed }),
    );
    return Object.assign(show, { className: "ed-plain" });
  }

  private verdict({ made, failed, failedSeed, fairness, favouredSide, games }: Findings): HTMLElement[] {
    const stuck = games?.stuck ?? 0;
    const flaws: [verdict: string, isFound: boolean, ...told: Child[]][] = [
      ["uneven", favouredSide !== null, capitalised(favouredSide ?? "")],
      [
        "unreliable",
        failed > 0,
        t("editor-batch-failed", { count: failed }),
        " ",
        this.seedButton(failedSeed),
      ],
      ["stuck", stuck > 0, t("editor-batch-stuck", { count: stuck }), " ", this.seedButton(games?.stuckSeed)],
      ["unpromised", fairness === "none", t("editor-batch-unpromised")],
    ];
    const found = flaws.filter(([, isFound]) => isFound);
    const className = `ed-verdict ${found.length > 0 ? "ed-bad" : "ed-good"}`;
    const passed = t("editor-batch-passed", { count: made, level: valueName("fairness", fairness) });
    return [
      element("p", { className }, t(`editor-verdict.${found[0]?.[0] ?? "fair"}`)),
      ...(found.length > 0
        ? found.map(([, , ...told]) => element("p", {}, ...told))
        : [element("p", {}, passed)]),
    ];
  }

  private figures({ meanAttempts, games }: Findings): Child {
    if (!games) return "";
    const { weeks, medianGap, worstGap, worstSeed, leavesHome, meetingDay, level, army } = games;
    const number = (value: number, options?: Intl.NumberFormatOptions) =>
      value.toLocaleString(language(), { maximumFractionDigits: 1, ...options });
    const percent = (gap: number | null) => (gap === null ? "–" : number(gap, { style: "percent" }));
    const day = (day: number | null) =>
      day === null ? t("editor-never", { weeks }) : t("editor-day", { day });
    const rows: [string, ...Child[]][] = [
      ["median-gap", percent(medianGap)],
      ["worst-gap", percent(worstGap), " ", this.seedButton(worstSeed)],
      ["leaves-home", day(leavesHome)],
      ["meeting", day(meetingDay)],
      ["level", number(level)],
      ["army", number(army)],
      ["attempts", number(meanAttempts)],
    ];
    const cells = rows.flatMap(([name, ...value]) => [
      element("dt", {}, t(`editor-figure.${name}`, { weeks })),
      element("dd", { id: `editor-figure-${name}` }, ...value),
    ]);
    return element("dl", {}, ...cells);
  }
}
