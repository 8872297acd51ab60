// The draft that is open, its history, and the library's review of it.

import { ask } from "../engine.ts";
import { type Draft, keep } from "./drafts.ts";
import type { Game } from "./game.ts";
import { layout } from "./layout.ts";
import { HEADING, type Place, isSame } from "./model.ts";
import type { Format, Part, Review, Template } from "./shapes.ts";
import { tellFailure } from "./tasks.ts";
import { Wheel } from "./wheel.ts";

const MOST_UNDONE = 500;

/** A template with its review. Only such a pair is ever shown. */
export interface Scene {
  template: Template;
  review: Review;
  wheel: Wheel;
  places: Place[];
}

interface Moment {
  template: Template;
  selected: Part;
}

/** `opened` is also told when the drawing is new throughout. */
export type News = "opened" | "edited" | "selected";

export class Store {
  scene: Scene;
  selected = HEADING;
  /** Whether the browser has the draft as it now is. */
  isKept = true;
  /** Edits that the browser did not take, and that are not the open draft's. */
  readonly unkept = new Set<Draft>();
  private past: Moment[] = [];
  private future: Moment[] = [];
  private gesture?: string;
  private reviewing?: Promise<void>;
  private news: News = "edited";
  private readonly listeners: ((news: News) => void)[] = [];

  constructor(
    public format: Format,
    public draft: Draft,
    review: Review,
    private readonly onBusy: (isBusy: boolean) => void,
  ) {
    this.scene = sceneOf(draft, review);
    this.isKept = keep(draft);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  listen(listener: (news: News) => void): void {
    this.listeners.push(listener);
  }

  /** If the library refuses it, the draft that is open stays. */
  async open(draft: Draft): Promise<void> {
    const review = await ask("editorReview", draft.template);
    await this.settled();
    const scene = sceneOf(draft, review);
    if (!this.isKept && this.draft.isEdited) this.unkept.add(this.draft);
    this.unkept.delete(draft);
    [this.draft, this.scene, this.selected, this.past, this.future] = [draft, scene, HEADING, [], []];
    this.isKept = keep(draft);
    this.tell("opened");
  }

  select(part: Part): void {
    if (isSame(part, this.selected)) return;
    this.selected = part;
    this.endGesture();
    if (!this.reviewing) this.tell("selected");
  }

  /** `change` works on a copy, and may name the part to select. Edits of one `gesture` are undone together. */
  edit(change: (template: Template) => Part | undefined, gesture?: string): void {
    const before = { template: this.draft.template, selected: this.selected };
    const template = structuredClone(before.template);
    // From the first edit on, the zones stay where they are.
    template.zones.forEach((zone, index) => (zone.at = this.placeOf(index)));
    this.selected = change(template) ?? this.selected;
    if (gesture === undefined || gesture !== this.gesture)
      this.past = [...this.past, before].slice(-MOST_UNDONE);
    [this.gesture, this.future] = [gesture, []];
    this.take(template);
  }

  placeOf(zone: number): Place {
    const { zones } = this.draft.template;
    return (zones.every(({ at }) => at) ? zones[zone]?.at : this.scene.places[zone]) ?? [0, 0];
  }

  endGesture(): void {
    this.gesture = undefined;
  }

  /** Forgets where the zones were put. */
  tidy(): void {
    this.news = "opened";
    this.edit((template) => {
      for (const zone of template.zones) zone.at = null;
      return undefined;
    });
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  setGame(change: Partial<Game>): void {
    this.draft.game = { ...this.draft.game, ...change };
    if ("lineUp" in change) this.news = "opened";
    this.isKept = keep(this.draft);
    this.refresh();
  }

  /** Resolves once the scene is that of the last edit. */
  async settled(): Promise<Scene> {
    while (this.reviewing) await this.reviewing;
    return this.scene;
  }

  /** Has the template reviewed. Edits that come meanwhile are reviewed together afterwards. */
  refresh(): void {
    if (this.reviewing) return;
    const { template } = this.draft;
    this.onBusy(true);
    this.reviewing = ask("editorReview", template)
      .finally(() => (this.reviewing = undefined))
      .then((review) => {
        if (template !== this.draft.template) {
          this.refresh();
          return;
        }
        this.scene = sceneOf(this.draft, review);
        this.tell(this.news);
        this.news = "edited";
      })
      .catch(tellFailure)
      .finally(() => {
        this.onBusy(this.reviewing !== undefined);
      });
  }

  private travel(from: Moment[], to: Moment[]): void {
    const moment = from.pop();
    if (!moment) return;
    to.push({ template: this.draft.template, selected: this.selected });
    this.selected = moment.selected;
    this.endGesture();
    this.take(moment.template);
  }

  private take(template: Template): void {
    Object.assign(this.draft, { template, isEdited: true });
    this.isKept = keep(this.draft);
    this.refresh();
  }

  private tell(news: News): void {
    for (const listener of this.listeners) listener(news);
  }
}

function sceneOf({ template, game }: Draft, review: Review): Scene {
  const wheel = new Wheel(review, game);
  const given = template.zones.flatMap(({ at }) => (at ? [at] : []));
  const zones = template.zones.length;
  return {
    template,
    review,
    wheel,
    places: given.length === zones ? given : layout(wheel, zones, template.links),
  };
}
