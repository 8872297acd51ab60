// The box for a code that the host has sent.

import { attempt, byId, onSubmit } from "../dom.ts";
import { Refusal } from "../engine.ts";
import { acceptFiles, type UserFile } from "../files.ts";
import type { Model } from "../form/model.ts";
import { onLanguage } from "../words.ts";
import type { Maker } from "./maker.ts";

export function startCodeBox(maker: Maker, model: Model): void {
  const [code, messages, drop] = [byId("code", HTMLInputElement), byId("code-messages"), byId("code-drop")];
  // A guest's file is no choice for their own maps, so it stays out of the form.
  let sent: UserFile | undefined;

  const make = async (file?: UserFile) => {
    const text = code.value;
    sent = file ?? sent;
    try {
      await maker.fromCode(text, sent ?? model.draft.file, "code");
      drop.hidden = true;
    } catch (error) {
      if (text !== code.value) return;
      drop.hidden = !(error instanceof Refusal && error.setting === "template");
      throw error;
    }
  };
  onSubmit("from-code", () => {
    attempt(messages, make);
  });
  acceptFiles(byId("code-file", HTMLInputElement), messages, model.menu.largestFile, make);
  code.addEventListener("input", () => {
    messages.replaceChildren();
    drop.hidden = true;
  });
  onLanguage(() => {
    if (messages.hasChildNodes()) attempt(messages, make);
  });
}
