// Shows a map's verdict, and keeps its picture hidden until it is asked for.

import { attempt, element, list, table, type Child } from "./dom.ts";
import { ask } from "./engine.ts";
import { download, type UserFile } from "./files.ts";
import type { Gap, Judged, Settings } from "./types.ts";

const FAULTS_LISTED = 6;

const MEASURES: Partial<Record<string, string>> = {
  towns: "Towns of one's own",
  walk: "Walk to enemies, towns and mines",
  area: "Open ground",
  value: "Worth of what lies on it",
  gate: "Guards on the way to an enemy",
  toll: "Guards on the way to towns and mines",
  stock: "Objects that differ",
  prize: "Walk to shared prizes",
};

function gapRow({ measure, isCount, gap, limit, measured, unsure }: Gap): Child[] {
  const figure = (value: number) => (isCount ? value.toFixed(0) : `${(100 * value).toFixed(1)}%`);
  const isOver = limit !== null && gap > limit;
  const found = measured ? figure(gap) + (unsure ? " (unsure)" : "") : "not measured";
  const shown = isOver ? element("strong", { className: "over-limit" }, `${found} (over)`) : found;
  return [
    MEASURES[measure] ?? measure,
    shown,
    limit === null ? "free" : limit === 0 ? "equal" : figure(limit),
  ];
}

function headline({ ok, outcome, demanded, level, sound, choices, caveats }: Judged): HTMLElement {
  const except = caveats.length > 0 ? `, except that ${caveats.join("; ")}` : "";
  const known =
    level === "none" ? "It meets no level of fairness." : `It meets ${String(level)} fairness${except}.`;
  const meets = level ? known : "No level of fairness can be confirmed.";
  const state = choices > 0 ? "Playable" : "Sound";
  const text = {
    pass:
      demanded === "none"
        ? `${state}, with no promise of fairness. ${meets}`
        : `${state}, and fair at the ${demanded} level${except}.`,
    fail: sound === false ? "Fails: the map is not sound." : `Fails. ${level ? meets : ""}`,
    undecided: ok ? "Undecided: no fault is certain." : "Undecided: it cannot be shown to meet the demands.",
  }[outcome];
  return element("p", { className: `verdict ${outcome}` }, text);
}

function firstFew(findings: string[]): string[] {
  const more = findings.length - FAULTS_LISTED;
  const rest = more > 0 ? [`and ${more} more, which the full report lists`] : [];
  return [...findings.slice(0, FAULTS_LISTED), ...rest];
}

export function verdictView(judged: Judged): Child[] {
  const { balance, faults, doubts, choices, open, gaps } = judged;
  const chosen = `Choices of the designer's that break no game, which the full report lists: ${choices}.`;
  return [
    element("p", { className: "balance" }, element("strong", {}, balance)),
    headline(judged),
    list("faults", firstFew(faults)),
    list("warnings", [
      ...firstFew(doubts.map((doubt) => `unsure: ${doubt}`)),
      ...(choices > 0 ? [chosen] : []),
      ...open,
      ...judged.unjudged.slice(0, FAULTS_LISTED),
    ]),
    gaps.length > 0
      ? table(["Gap between the best and the worst side", "Measured", "Limit"], gaps.map(gapRow))
      : "",
  ];
}

/** The host plays too, so nothing is drawn until this is opened. */
export function spoilerView(file: UserFile, demands: Settings): HTMLElement {
  const [picture, messages] = [element("div"), element("div")];
  const report = element("button", { type: "button" }, "Download the full report");
  report.addEventListener("click", () => {
    attempt(messages, async () => {
      download(file.name.replace(/\.\w+$/, "") + ".html", await ask("report", file.bytes, demands));
    });
  });
  const spoiler = element(
    "details",
    {},
    element("summary", {}, "Show the map (spoils it for you)"),
    picture,
    report,
    messages,
  );
  const draw = async () => {
    picture.replaceChildren("Drawing…");
    const src = URL.createObjectURL(new Blob([await ask("preview", file.bytes)], { type: "image/png" }));
    picture.replaceChildren(
      element("img", { src, alt: "The map from above, with its towns, mines and guards" }),
    );
  };
  spoiler.addEventListener(
    "toggle",
    () => {
      attempt(picture, draw);
    },
    { once: true },
  );
  return spoiler;
}
