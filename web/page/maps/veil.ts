// All that gives a map away: its picture, the places in its notes and faults, the bot's games and the report.
// The host plays too, so none of it is in the page until it is asked for.

import { attempt, busy, button, element, list, paragraph, type Child } from "../dom.ts";
import { Engine } from "../engine.ts";
import { download, type UserFile } from "../files.ts";
import type { Judged, Settings } from "../types.ts";
import { t } from "../words.ts";

const FINDINGS_LISTED = 6;

const drawing = new Engine();
const playing = new Engine();

function firstFew(findings: string[]): string[] {
  const count = findings.length - FINDINGS_LISTED;
  return [...findings.slice(0, FINDINGS_LISTED), ...(count > 0 ? [t("page-more-findings", { count })] : [])];
}

/** Shows that it is busy until the work gives its view. */
function slowly(place: HTMLElement, doing: string, work: () => Promise<Child>): void {
  attempt(place, async () => {
    place.append(busy(doing));
    place.replaceChildren(await work());
  });
}

async function pictureOf(file: UserFile): Promise<Child> {
  const src = URL.createObjectURL(
    new Blob([await drawing.ask("preview", file.bytes)], { type: "image/png" }),
  );
  const picture = element("img", { src, alt: t("page-picture") });
  await picture.decode();
  return element("a", { href: src, target: "_blank", title: t("page-picture.enlarge") }, picture);
}

function unveiled(file: UserFile, demands: Settings, { details }: Judged, notes: string[]): Child[] {
  const [picture, played, reported] = [
    element("div"),
    element("div", { ariaLive: "polite" }),
    element("div"),
  ];
  slowly(picture, t("page-drawing"), () => pictureOf(file));
  const play = button(t("page-play"), () => {
    slowly(played, t("page-playing"), async () => paragraph("played", await playing.ask("play", file.bytes)));
  });
  const report = button(t("page-report"), () => {
    slowly(reported, t("page-reporting"), async () => {
      download(file.name.replace(/\.\w+$/, "") + ".html", await drawing.ask("report", file.bytes, demands));
      return "";
    });
  });
  return [
    picture,
    paragraph("", details.balance),
    list("faults", firstFew(details.faults)),
    list("warnings", [
      ...firstFew(details.doubts.map((doubt) => t("page-doubt", { doubt }))),
      ...firstFew(details.open),
      ...notes,
    ]),
    element("div", { className: "buttons" }, play, report),
    played,
    reported,
  ];
}

export function veilView(file: UserFile, demands: Settings, judged: Judged, notes: string[]): HTMLElement {
  const veil = element("details", { className: "veil" }, element("summary", {}, t("page-veil")));
  const lift = () => {
    veil.append(...unveiled(file, demands, judged, notes));
  };
  veil.addEventListener("toggle", lift, { once: true });
  return veil;
}
