// The joint draw: this player's pledge and secret, and everybody's as pasted from the chat.

import { copyable } from "./copy.ts";
import { attempt, byId, element, errorView, onSubmit, paragraph, type Child } from "./dom.ts";
import { Refusal, ask } from "./engine.ts";
import type { Model } from "./form/model.ts";
import { showTab } from "./frame.ts";
import { dismiss, tell } from "./notice.ts";
import { hasFields, recall, remember } from "./storage.ts";
import { onLanguage, t } from "./words.ts";

const SECRET_BYTES = 16;

/** It is stored, since a player who loses their secret cannot keep their pledge. */
const BLANK = { player: "", pledge: "", secret: "", chat: "", number: "1" };
type Draw = typeof BLANK;

export class League {
  private draw = BLANK;
  private readonly chat = byId("chat", HTMLTextAreaElement);
  private readonly number = byId("draw-number", HTMLInputElement);
  private readonly messages = byId("draw-messages");

  constructor(private readonly model: Model) {
    this.load();
    // Another copy of the page must not write over this one's secret.
    window.addEventListener("storage", () => {
      this.load();
      model.announce();
    });
    onSubmit("pledge-form", () => {
      attempt(byId("pledge-messages"), () => this.pledge(byId("player", HTMLInputElement).value));
    });
    onSubmit("draw-form", () => {
      attempt(this.messages, () => this.use());
    });
    onSubmit("verify-form", () => {
      attempt(this.messages, () => this.verify(byId("drawn-code", HTMLInputElement).value));
    });
    for (const field of [this.chat, this.number]) {
      field.addEventListener("input", () => {
        this.change({ chat: this.chat.value, number: this.number.value });
      });
    }
    byId("drawn-code").addEventListener("input", () => {
      this.messages.replaceChildren();
    });
    byId("new-draw").addEventListener("click", () => {
      const before = this.draw;
      this.change(BLANK);
      const undo = () => {
        this.change(before);
      };
      tell(() => t("page-draw-cleared"), undo);
    });
    onLanguage(() => {
      this.render();
    });
  }

  /** All that the seed hangs on. */
  get terms(): string {
    return `${this.draw.number} ${this.draw.chat}`;
  }

  async seed(): Promise<string> {
    if (!this.draw.chat.trim()) throw new Refusal(t("page-draw-empty"));
    return ask("drawnSeed", this.draw.chat, this.draw.number);
  }

  private load(): void {
    const stored = recall("draw");
    if (hasFields(stored, BLANK)) this.draw = stored;
    else if (stored !== undefined) tell(() => t("page-draw-damaged"));
    this.render();
  }

  private change(changes: Partial<Draw>): void {
    dismiss();
    this.draw = { ...this.draw, ...changes };
    remember("draw", this.draw);
    this.render();
    this.model.announce();
  }

  private async pledge(player: string): Promise<void> {
    this.change(await ask("newSecret", player, crypto.getRandomValues(new Uint8Array(SECRET_BYTES))));
  }

  private async use(): Promise<void> {
    await this.seed();
    await this.model.change({ isDrawn: true });
    showTab("host");
    tell(() => t("page-draw-in-use", { number: this.draw.number }));
    byId("make").focus();
  }

  private async verify(code: string): Promise<void> {
    const { number } = this.draw;
    if ((await this.seed()) !== (await ask("codeSeed", code)))
      throw new Refusal(t("page-draw-other-seed", { number }));
    this.messages.replaceChildren(paragraph("verdict pass", t("page-draw-same-seed", { number })));
  }

  private render(): void {
    const { pledge, secret, chat, number } = this.draw;
    if (this.chat.value !== chat) this.chat.value = chat;
    if (this.number.value !== number) this.number.value = number;
    byId("pledge-form").hidden = pledge !== "";
    byId("pledge").replaceChildren(pledge && copyable("my-pledge", pledge, t("page-draw-copy-pledge")));
    byId("secret").replaceChildren(
      secret &&
        element(
          "details",
          { open: secret === document.querySelector("#secret [open] code")?.textContent },
          element("summary", {}, t("page-draw-reveal")),
          copyable("my-secret", secret, t("page-draw-copy-secret")),
        ),
    );
    this.messages.replaceChildren();
    byId("pledge-messages").replaceChildren();
    const asked = this.draw;
    void this.rollCall(asked)
      .catch((error: unknown) => [errorView(error)])
      .then((view) => {
        if (asked === this.draw) byId("entrants").replaceChildren(...view);
      });
  }

  private async rollCall({ chat, player, pledge }: Draw): Promise<Child[]> {
    if (!chat.trim()) return [];
    const entrants = await ask("rollCall", chat);
    const rows = entrants.map(({ player, hasSecret }) =>
      element("li", {}, t(hasSecret ? "page-draw-has-secret" : "page-draw-lacks-secret", { player })),
    );
    const isLeftOut = !(await ask("hasPledge", chat, pledge));
    const isComplete = entrants.every(({ hasSecret }) => hasSecret);
    if (isComplete) await ask("drawnSeed", chat, BLANK.number);
    return [
      element("ul", {}, ...rows),
      isLeftOut ? paragraph("caution", t("page-draw-left-out", { player })) : "",
      isComplete && !isLeftOut
        ? paragraph("verdict pass", t("page-draw-complete", { count: rows.length }))
        : "",
    ];
  }
}
