// As much of a map's verdict as gives nothing of its layout away.

import { element, list, paragraph, table, type Child } from "../dom.ts";
import type { Gap, Judged } from "../types.ts";
import { language, t } from "../words.ts";

function gapRow({ measure, isCount, gap, limit, measured, unsure }: Gap): Child[] {
  const percent = { style: "percent", minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;
  const figure = (value: number) => value.toLocaleString(language(), isCount ? {} : percent);
  const found = unsure ? t("page-gap-unsure", { gap: figure(gap) }) : figure(gap);
  const isOver = limit !== null && gap > limit;
  const shown = isOver ? element("strong", { className: "fail" }, t("page-gap-over", { gap: found })) : found;
  return [
    t(`page-measure.${measure}`),
    measured ? shown : t("page-gap-unmeasured"),
    limit === null ? t("page-limit-free") : limit === 0 ? t("page-limit-equal") : figure(limit),
  ];
}

export function gapsView({ gaps }: Judged): Child {
  if (gaps.length === 0) return "";
  const header = [t("page-column-measure"), t("page-column-gap"), t("page-column-limit")];
  return element(
    "details",
    { className: "gaps" },
    element("summary", {}, t("page-gaps")),
    table(header, gaps.map(gapRow)),
  );
}

/** Green is kept for a promise of fairness that holds. */
function headline({ ok, outcome, demanded, level, sound, choices }: Judged): HTMLElement {
  const meets = level ? t("page-verdict-meets", { level }) : t("page-verdict-no-level");
  const state = choices > 0 ? "playable" : "sound";
  if (outcome === "undecided")
    return paragraph("verdict undecided", t(ok ? "page-verdict-no-fault" : "page-verdict-unproven"));
  if (outcome === "fail") {
    const text = sound === false ? t("page-verdict-unsound") : `${t("page-verdict-fails")} ${meets}`;
    return paragraph("verdict fail", text);
  }
  return demanded === "none"
    ? paragraph("verdict undecided", `${t("page-verdict-no-promise", { state })} ${meets}`)
    : paragraph("verdict pass", t("page-verdict-fair", { state, level: demanded }));
}

export function verdictView(judged: Judged): Child[] {
  const { balance, faultsWithoutPlaces, caveats, warnings, details, choices } = judged;
  const veiled = details.faults.length + details.doubts.length + details.open.length;
  return [
    headline(judged),
    list(
      "warnings",
      caveats.map((caveat) => t("page-verdict-except", { caveat })),
    ),
    paragraph("balance", balance),
    list("faults", faultsWithoutPlaces),
    list("warnings", [
      ...warnings,
      ...(choices > 0 ? [t("page-designers-choices", { count: choices })] : []),
    ]),
    veiled > 0 ? paragraph("help", t("page-veiled", { count: veiled })) : "",
  ];
}
