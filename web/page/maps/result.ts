// Shows a map that has been made: its file, its code, its seats and its verdict.

import { copyable } from "../copy.ts";
import { button, element, list, paragraph, table, type Child } from "../dom.ts";
import { download, type UserFile } from "../files.ts";
import { SEAT_SETTINGS, without } from "../form/draft.ts";
import { teamBadge } from "../form/seats.ts";
import { facts, phrases, seatName, valueName } from "../names.ts";
import type { Made, Menu, Seat } from "../types.ts";
import { t } from "../words.ts";
import { veilView } from "./veil.ts";
import { gapsView, verdictView } from "./verdict.ts";

/** They stand in the line of facts or in the table of seats. */
const TOLD_ELSEWHERE = ["players", "teams", "size", "edition", ...SEAT_SETTINGS];

function seatsView({ seats, settings }: Made): HTMLElement {
  const row = ({ seat, colour, team, faction, terrain, computer }: Seat): Child[] => [
    element(
      "div",
      { className: "who" },
      seatName(seat, colour),
      teamBadge(settings.teams ? team : 0),
      computer ? element("small", {}, t("page-setting-computer")) : "",
    ),
    valueName("factions", faction ?? "random"),
    valueName("terrains", terrain),
  ];
  return table([t("page-column-seat"), t("page-column-faction"), t("page-column-terrain")], seats.map(row));
}

function saver(
  { name, bytes }: UserFile,
  label: string,
  properties: Partial<HTMLButtonElement>,
): HTMLElement {
  const save = () => {
    download(name, bytes);
  };
  return button(label, save, properties);
}

function templateView(file: UserFile): HTMLElement {
  const save = saver(file, t("page-download-template"), { id: "download-template", className: "link" });
  return paragraph("caution", t("page-send-template", { file: file.name }), " ", save);
}

/** `adopt` takes the map's settings into the form. */
export function resultView(menu: Menu, made: Made, template?: UserFile, adopt?: () => void): Child[] {
  const file = { name: made.fileName, bytes: made.bytes };
  const isSecret = made.settings.secret === "true";
  const figure = (label: string, id: string, text: string) =>
    paragraph("help", `${label}: `, element("span", { id }, text));
  return [
    element("h2", { id: "made-name", tabIndex: -1 }, made.judged.name),
    paragraph("facts", facts(menu, made.settings)),
    paragraph("help", phrases(menu, without(made.settings, TOLD_ELSEWHERE))),
    list("warnings", made.codeWarning ? [made.codeWarning] : []),
    ...verdictView(made.judged),
    list("warnings", [...made.warnings, ...made.notesWithoutPlaces]),
    saver(file, t("page-download"), { id: "download", className: "main" }),
    paragraph("help", t("page-download.help", { file: made.fileName })),
    element("h3", {}, t("page-send")),
    copyable("made-code", made.code, t("page-copy-code")),
    template ? templateView(template) : "",
    paragraph("help", t("page-send.help")),
    isSecret ? paragraph("caution", t("page-league-limit")) : figure(t("page-seed"), "made-seed", made.seed),
    figure("SHA-256", "made-checksum", made.checksum),
    seatsView(made),
    adopt ? button(t("page-adopt"), adopt, { id: "adopt", className: "link" }) : "",
    gapsView(made.judged),
    veilView(file, {}, made.judged, made.notes),
  ];
}
