// The templates, picked from pictures of their graphs, and the one that was dropped as a file.

import { button, byId, element, errorView, fill, list, paragraph, type Child } from "../dom.ts";
import { ask } from "../engine.ts";
import { acceptFiles, type UserFile } from "../files.ts";
import { templateName } from "../names.ts";
import type { TemplateInfo } from "../types.ts";
import { language, t } from "../words.ts";
import { DROPPED } from "./draft.ts";
import type { Model } from "./model.ts";
import { sketchOf, whenSeen } from "./sketch.ts";

/** The file is chosen even if it is faulty, so that no map is made from an earlier version by mistake. */
export function useTemplateFile(model: Model, file: UserFile): Promise<void> {
  return model.change({ file, settings: { ...model.draft.settings, template: DROPPED } });
}

/** Such as `2–4` or `4, 6, 8`. */
function counts(players: number[]): string {
  const [first = 0, last = 0] = [players[0], players.at(-1)];
  return players.length > 2 && last - first === players.length - 1 ? `${first}–${last}` : players.join(", ");
}

class Card {
  readonly input: HTMLInputElement;
  readonly view: HTMLElement;
  readonly picture = element("span", { className: "sketch" });
  private readonly title = element("strong");
  private readonly players = element("small");

  constructor(
    model: Model,
    readonly value: string,
  ) {
    this.input = element("input", { type: "radio", name: "template", value });
    this.input.addEventListener("change", () => void model.set("template", value === "random" ? "" : value));
    this.view = element("label", {}, this.input, this.picture, this.title, this.players);
  }

  show(title: string, players: number[], seated: number | undefined): void {
    this.title.textContent = title;
    this.players.textContent = players.length > 0 ? t("page-template-for", { players: counts(players) }) : "";
    this.view.classList.toggle("unsuited", seated !== undefined && !players.includes(seated));
  }
}

class Templates {
  private readonly cards: Card[];
  private readonly place = byId("templates");
  /** What the library says of the dropped file. */
  private dropped: { file?: UserFile; language?: string; info?: TemplateInfo; error?: unknown } = {};
  private pictured = "";
  private picked = "";
  private stopDrawing?: () => void;

  constructor(private readonly model: Model) {
    const values = [DROPPED, "random", ...model.menu.templates.map(({ name }) => name)];
    this.cards = values.map((value) => new Card(model, value));
    this.place.append(...this.cards.map(({ view }) => view));
    model.watch(() => {
      if (this.dropped.file !== model.draft.file || this.dropped.language !== language()) void this.read();
      this.render();
    });
  }

  private async read(): Promise<void> {
    const { file } = this.model.draft;
    const mine: typeof this.dropped = (this.dropped = { file, language: language() });
    if (!file) return;
    this.pictured = "";
    try {
      mine.info = await ask("template", file.name, file.bytes);
    } catch (error) {
      mine.error = error;
    }
    this.render();
  }

  private info(value: string): TemplateInfo | undefined {
    const { menu } = this.model;
    if (value === DROPPED) return this.dropped.info;
    if (value !== "random") return menu.templates.find(({ name }) => name === value);
    const players = menu.settings.find(({ name }) => name === "players")?.choices.map(Number) ?? [];
    const description = t("page-template-random.help");
    return { name: value, description, players, usualPlayers: 0, problems: [], notes: [] };
  }

  private render(): void {
    const { draft, review } = this.model;
    // A number that the template itself implies must not reorder the list under the arrow keys.
    const seated = review.settings.players || review.settings.teams ? review.teams.length : undefined;
    const picked = draft.settings.template ?? "random";
    for (const card of this.cards) {
      const title = card.value === DROPPED ? (draft.file?.name ?? "") : templateName(card.value);
      card.show(title, this.info(card.value)?.players ?? [], card.value === DROPPED ? undefined : seated);
      card.view.hidden = title === "";
      card.input.checked = card.value === picked;
    }
    const lineUp = JSON.stringify([seated, review.settings.teams]);
    if (lineUp !== this.pictured) {
      [this.pictured, this.picked] = [lineUp, ""];
      this.arrange(seated, review.settings.teams);
    }
    if (picked !== this.picked) this.reveal(picked);
    fill(byId("template-about"), ...this.about(picked));
  }

  /** Puts the templates that suit the players first, and draws each for that many. */
  private arrange(seated: number | undefined, teams: string | undefined): void {
    const isUnsuited = ({ view }: Card) => Number(view.classList.contains("unsuited"));
    const order = [...this.cards].sort((a, b) => isUnsuited(a) - isUnsuited(b));
    if (order.some(({ view }, place) => view !== this.place.children[place]))
      this.place.append(...order.map(({ view }) => view));
    this.stopDrawing?.();
    const draw = async ({ value, picture }: Card, isWanted: () => boolean) => {
      const file = value === DROPPED ? this.model.draft.file : undefined;
      const settings = { template: value, players: seated?.toString(), teams };
      const sketch = await sketchOf(settings, this.model.menu.colours, file);
      const mark = value === "random" ? element("b", { ariaHidden: "true" }, "?") : "";
      if (isWanted()) picture.replaceChildren(sketch, mark);
    };
    this.stopDrawing = whenSeen(order, draw);
  }

  /** Scrolls the list alone, not the page. */
  private reveal(picked: string): void {
    this.picked = picked;
    requestAnimationFrame(() => {
      const card = this.cards.find(({ value }) => value === picked)?.view.getBoundingClientRect();
      const frame = this.place.getBoundingClientRect();
      if (!card) return;
      const beyond = (before: number, after: number) => Math.min(before, 0) || Math.max(after, 0);
      this.place.scrollBy(
        beyond(card.left - frame.left, card.right - frame.right),
        beyond(card.top - frame.top, card.bottom - frame.bottom),
      );
    });
  }

  private about(picked: string): Child[] {
    const info = this.info(picked);
    if (!info) return picked === DROPPED && this.dropped.error ? [errorView(this.dropped.error)] : [];
    const { name, description, players, usualPlayers, problems, notes } = info;
    const seated = this.model.review.teams.length;
    // A whole map for four can be played by two, with two homes empty.
    const isFewer = picked === DROPPED && seated < usualPlayers;
    const isOff = isFewer || (players.length > 0 && !players.includes(seated));
    const seatThem = () => void this.model.set("players", String(usualPlayers));
    const offer = button(t("page-template-seat", { count: usualPlayers }), seatThem, { className: "link" });
    const changes = element("summary", {}, t("page-template-notes", { count: notes.length }));
    return [
      paragraph("", element("strong", {}, templateName(name)), description && `: ${description}`),
      isOff
        ? paragraph("caution", t("page-template-players", { count: usualPlayers, seated }), " ", offer)
        : "",
      problems.length > 0
        ? paragraph("caution", t("page-template-problems", { count: problems.length }))
        : "",
      problems.length > 0 ? paragraph("error", problems.join("\n")) : "",
      notes.length > 0 ? element("details", {}, changes, list("notes", notes)) : "",
    ];
  }
}

export function startTemplates(model: Model): void {
  new Templates(model);
  const messages = byId("template-messages");
  acceptFiles(byId("template-file", HTMLInputElement), messages, model.menu.largestFile, (file) =>
    useTemplateFile(model, file),
  );
  model.watch(() => {
    if (model.isReviewing) messages.replaceChildren();
  });
}
