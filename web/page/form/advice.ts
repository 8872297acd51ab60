// Beside the Make button: what the choices come to, and what is wrong or unwise in them.

import { button, byId, errorView, fill, list, paragraph } from "../dom.ts";
import { facts, phrase } from "../names.ts";
import { t } from "../words.ts";
import { OPEN_SEAT, SEAT_SETTINGS } from "./draft.ts";
import type { Model } from "./model.ts";

function faultyField({ review }: Model): HTMLElement | null {
  const setting = review.refusal?.setting ?? "";
  return document.getElementById(SEAT_SETTINGS.includes(setting) ? "seats" : `field-${setting}`);
}

function goTo(field: HTMLElement | null): void {
  const fold = field?.closest("details");
  if (fold) fold.open = true;
  field?.scrollIntoView({ block: "center" });
  const control = field?.querySelector("[type=radio]:checked") ?? field?.querySelector("input, select");
  if (control instanceof HTMLElement) control.focus();
}

/** Where the map will not be what the controls might suggest. */
function remarks({ menu, draft, review: { teams, settings, submitted, resolved } }: Model): string[] {
  const isChosen = (seat: unknown) => JSON.stringify(seat) !== JSON.stringify(OPEN_SEAT);
  const unused = draft.seats.flatMap((seat, place) =>
    place >= teams.length && isChosen(seat) ? [place + 1] : [],
  );
  const settled = resolved?.settings ?? {};
  const imposed = ["players", "underground", "water"].filter(
    (name) =>
      settled[name] !== (settings[name] ?? menu.defaults[name]) && !(name === "players" && settings.teams),
  );
  return [
    ...imposed.map((name) => t("page-imposed", { setting: phrase(menu, name, settled[name]) })),
    unused.length > 0 ? t("page-seats-unused", { count: unused.length, seats: unused.join(", ") }) : "",
    submitted.seed && settings.secret === "true" ? t("page-secret-typed") : "",
  ].filter(Boolean);
}

export function startAdvice(model: Model): void {
  model.watch(() => {
    const { resolved, refusal } = model.review;
    const field = faultyField(model);
    for (const marked of document.querySelectorAll(".faulty")) marked.classList.remove("faulty");
    field?.classList.add("faulty");
    if (resolved) {
      const warnings = list("warnings", [...remarks(model), ...resolved.warnings]);
      const line = [
        facts(model.menu, resolved.settings),
        phrase(model.menu, "fairness", resolved.settings.fairness),
      ];
      fill(byId("advice"), warnings, paragraph("facts", line.join(" · ")));
    } else {
      const error = errorView(refusal);
      const show = () => {
        goTo(faultyField(model));
      };
      if (field) error.append(" ", button(t("page-go-to-setting"), show, { className: "link" }));
      fill(byId("advice"), error);
    }
  });
}
