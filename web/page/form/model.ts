// The host's choices, and what the library makes of them. The controls only show these.

import { Refusal, ask } from "../engine.ts";
import type { UserFile } from "../files.ts";
import { phrases } from "../names.ts";
import { dismiss, tell, type Words } from "../notice.ts";
import { recall, remember } from "../storage.ts";
import type { Menu, Resolved, Settings, Submitted } from "../types.ts";
import { language, onLanguage, t } from "../words.ts";
import { DROPPED, blank, chosen, fromStored, toStored, without, type Draft } from "./draft.ts";

export interface Review {
  /** Each seat's team, or 0 for none. */
  teams: number[];
  /** What the host chose. */
  settings: Settings;
  /** That, and what the page adds. Its seed is empty unless one was typed. */
  submitted: Submitted;
  template?: UserFile;
  resolved?: Resolved;
  refusal?: Refusal;
}

function fileOf({ settings, file }: Draft): UserFile | undefined {
  return settings.template === DROPPED ? file : undefined;
}

async function reviewOf(draft: Draft): Promise<Review> {
  const template = fileOf(draft);
  const teams = await ask("seating", draft.settings, template);
  const settings = chosen(draft, teams.length);
  // All who take part in a draw must get the same file, whichever language they read.
  const added = draft.isDrawn ? { ...settings, secret: "true" } : { "map-language": language(), ...settings };
  const seed = draft.isDrawn ? "" : draft.seed.trim();
  const review = {
    teams,
    settings,
    template,
    submitted: { settings: added, seed, name: draft.name.trim() || null },
  };
  try {
    return { ...review, resolved: await ask("resolve", review.submitted, template) };
  } catch (error) {
    if (error instanceof Refusal) return { ...review, refusal: error };
    throw error;
  }
}

export class Model {
  private readonly listeners: (() => void)[] = [];
  /** The review of the draft as it is now. `review` is the last one that is done. */
  latest: Promise<Review>;
  isReviewing = false;

  private constructor(
    public menu: Menu,
    public draft: Draft,
    public review: Review,
  ) {
    this.latest = Promise.resolve(review);
    onLanguage(() => {
      void ask("menu").then((menu) => {
        this.menu = menu;
        return this.refresh();
      });
    });
  }

  static async restored(menu: Menu): Promise<Model> {
    const stored = recall("settings");
    const draft = fromStored(menu, stored);
    const review = draft && (await reviewOf(draft).catch(() => undefined));
    const lost = review?.template?.bytes.length === 0 ? review.template.name : "";
    if (lost) tell(() => t("page-template-unkept", { file: lost }));
    if (review) return new Model(menu, draft, review);
    if (stored !== undefined) tell(() => t("page-settings-damaged"));
    return new Model(menu, blank(menu), await reviewOf(blank(menu)));
  }

  get templateFile(): UserFile | undefined {
    return fileOf(this.draft);
  }

  /** Calls `show` now, and after each change of the draft, the review or the language. */
  watch(show: () => void): void {
    this.listeners.push(show);
    show();
  }

  announce(): void {
    for (const listener of this.listeners) listener();
  }

  /** An empty value takes the choice back. */
  set(name: string, value: string): Promise<void> {
    return this.change({ settings: without({ ...this.draft.settings, [name]: value || undefined }, []) });
  }

  change(changes: Partial<Draft>): Promise<void> {
    dismiss();
    this.draft = { ...this.draft, ...changes };
    remember("settings", toStored(this.draft));
    return this.refresh();
  }

  /** Changes many choices at once, says which, and offers to take it back. */
  async replace(draft: Draft, heading: Words, more: Words = () => ""): Promise<void> {
    // The number of players can change without having been chosen.
    const inForce = ({ settings, teams }: Review): Settings => ({
      ...settings,
      players: String(teams.length),
    });
    const [earlier, reviewed] = [this.draft, this.latest];
    await this.change(draft);
    const [before, after] = [inForce(await reviewed), inForce(await this.latest)];
    const changed = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
    const changes = () =>
      changed.length > 0 ? t("page-changed", { changes: phrases(this.menu, after, changed) }) : "";
    tell(
      () => [heading(), changes(), more()].filter(Boolean).join(" "),
      () => void this.change({ file: undefined, ...earlier }),
    );
  }

  private async refresh(): Promise<void> {
    const mine = (this.latest = reviewOf(this.draft));
    this.isReviewing = true;
    this.announce();
    const review = await mine;
    if (mine !== this.latest) return;
    [this.review, this.isReviewing] = [review, false];
    this.announce();
  }
}
