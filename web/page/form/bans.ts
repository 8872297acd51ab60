// The searchable list of bans. The search box keeps the focus, and the arrow keys move through the list.

import { attempt, button, byId, element, fill } from "../dom.ts";
import { ask } from "../engine.ts";
import { banName } from "../names.ts";
import type { Bannable } from "../types.ts";
import { language, t } from "../words.ts";
import type { Model } from "./model.ts";

const loose = (text: string) =>
  text
    .toLowerCase()
    .replaceAll("ё", "е")
    .replace(/[^\p{L}\p{N}]/gu, "");

const split = (list = "none") => (list === "none" ? [] : list.split(","));

/** Whole names come first, then those that begin so. */
function matching(all: Bannable[], typed: string): Bannable[] {
  const query = loose(typed);
  const rank = ({ name, search }: Bannable) => {
    const names = [name, ...search].map(loose);
    return [
      names.includes(query),
      names.some((each) => each.startsWith(query)),
      names.some((each) => each.includes(query)),
    ].indexOf(true);
  };
  const collator = new Intl.Collator(language());
  const groups = [...new Set(all.map(({ group }) => group))];
  return all
    .map((each) => ({ each, rank: query ? rank(each) : groups.indexOf(each.group) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || collator.compare(a.each.name, b.each.name))
    .map(({ each }) => each);
}

class Bans {
  private readonly search = byId("ban-search", HTMLInputElement);
  private readonly list = byId("bannable");
  private readonly messages = byId("ban-messages");
  private all: Bannable[] = [];
  private edition?: string;
  private found: Bannable[] = [];
  private active = -1;

  constructor(private readonly model: Model) {
    this.search.addEventListener("input", () => {
      this.filter();
    });
    this.search.addEventListener("keydown", (event) => {
      this.press(event);
    });
    model.watch(() => {
      if (this.all !== model.menu.bannable || this.edition !== model.draft.settings.edition) this.filter();
      else this.mark();
    });
  }

  private get banned(): string[] {
    return split(this.model.draft.settings.ban);
  }

  private toggle(ban: string): void {
    const others = this.banned.filter((each) => each !== ban);
    void this.model.set("ban", (this.banned.includes(ban) ? others : [...others, ban]).join());
  }

  private press(event: KeyboardEvent): void {
    const active = this.found[this.active];
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const next = this.active + (event.key === "ArrowDown" ? 1 : -1);
      this.active = Math.min(Math.max(next, 0), this.found.length - 1);
      this.mark();
      this.list.children[this.active]?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && active) {
      this.toggle(active.ban);
      this.search.select();
    } else if (event.key === "Enter" && this.search.value.trim()) {
      attempt(this.messages, () => this.addTyped());
    }
  }

  /** The library also takes plurals and whole lists, and names the nearest thing to a slip. */
  private async addTyped(): Promise<void> {
    const settings = { ban: this.search.value, edition: this.edition };
    const meant = split((await ask("resolve", { settings, seed: "", name: null })).settings.ban);
    this.search.value = "";
    this.filter();
    await this.model.set("ban", [...new Set([...this.banned, ...meant])].join());
  }

  private filter(): void {
    [this.all, this.edition] = [this.model.menu.bannable, this.model.draft.settings.edition];
    this.found = matching(
      this.all.filter(({ isOnlyInMod }) => !isOnlyInMod || this.edition === "mmh55"),
      this.search.value,
    );
    this.active = this.search.value.trim() ? 0 : -1;
    const options = this.found.map(({ ban, name, group }, place) => {
      const kind = element("small", {}, t(`page-ban-group.${group}`));
      const option = element(
        "li",
        { id: `bannable-${place}`, role: "option" },
        element("span", {}, name),
        kind,
      );
      option.addEventListener("click", () => {
        this.active = place;
        this.toggle(ban);
      });
      return option;
    });
    this.list.replaceChildren(...options);
    this.list.hidden = options.length === 0;
    this.list.scrollTop = 0;
    this.search.ariaExpanded = String(options.length > 0);
    this.messages.replaceChildren(options.length > 0 ? "" : t("page-ban-no-match"));
    this.mark();
  }

  private mark(): void {
    const { banned } = this;
    [...this.list.children].forEach((option, place) => {
      option.ariaSelected = String(banned.includes(this.found[place]?.ban ?? ""));
      option.classList.toggle("active", place === this.active);
    });
    this.search.setAttribute("aria-activedescendant", this.list.children[this.active]?.id ?? "");
    const chips = banned.map((ban) => {
      const name = banName(this.model.menu, ban);
      const lift = () => {
        this.toggle(ban);
        this.search.focus({ preventScroll: true });
      };
      return element("li", {}, button(name, lift, { value: ban, ariaLabel: t("page-ban-lift", { name }) }));
    });
    fill(byId("banned"), ...chips);
  }
}

export function startBans(model: Model): void {
  new Bans(model);
}
