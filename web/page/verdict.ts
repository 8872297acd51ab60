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

function gapRow({ measure, isCount, gap, limit }: Gap): Child[] {
  const figure = (value: number) => (isCount ? value.toFixed(0) : `${(100 * value).toFixed(1)}%`);
  const isOver = limit !== null && gap > limit;
  const shown = isOver
    ? element("strong", { className: "over-limit" }, `${figure(gap)} (over)`)
    : figure(gap);
  return [
    MEASURES[measure] ?? measure,
    shown,
    limit === null ? "free" : limit === 0 ? "equal" : figure(limit),
  ];
}

function headline({ ok, outcome, demanded, level, sound, caveats }: Judged): HTMLElement {
  const except = caveats.length > 0 ? `, except that ${caveats.join("; ")}` : "";
  const meets =
    level && level !== "none" ? `It meets ${level} fairness${except}.` : "It meets no level of fairness.";
  const text = {
    pass:
      demanded === "none"
        ? `Sound, with no promise of fairness. ${meets}`
        : `Sound, and fair at the ${demanded} level${except}.`,
    fail: sound === false ? "Fails: the map is not sound." : `Fails. ${level ? meets : ""}`,
    undecided: ok ? "Undecided: no fault is certain." : "Undecided: it cannot be shown to meet the demands.",
  }[outcome];
  return element("p", { className: `verdict ${outcome}` }, text);
}

export function verdictView(judged: Judged): Child[] {
  const { faults, unknownObjects, open, gaps } = judged;
  const more =
    faults.length > FAULTS_LISTED
      ? [`and ${faults.length - FAULTS_LISTED} more, which the full report lists`]
      : [];
  return [
    headline(judged),
    list("faults", [...faults.slice(0, FAULTS_LISTED), ...more]),
    list("warnings", [
      ...(unknownObjects > 0 ? [`no footprint is known for ${unknownObjects} of its objects`] : []),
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
