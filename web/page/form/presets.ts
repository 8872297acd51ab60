// Loading and saving presets.

import { attempt, byId } from "../dom.ts";
import { Refusal, ask } from "../engine.ts";
import { acceptFiles, download, type UserFile } from "../files.ts";
import { phrases } from "../names.ts";
import { tell } from "../notice.ts";
import type { Settings } from "../types.ts";
import { t } from "../words.ts";
import { DROPPED, SEAT_SETTINGS, withSeats, without } from "./draft.ts";
import type { Model } from "./model.ts";

/** What ties settings to one number of players. */
const LINE_UP = ["players", "teams", "handicap", ...SEAT_SETTINGS];

/** The template file that a preset names. The page cannot look beside the preset for it. */
function namedFile(model: Model, { template = "" }: Settings): UserFile | undefined {
  if (!/[.\\/]/.test(template)) return undefined;
  const [name = "", file] = [template.split(/[\\/]/).at(-1), model.draft.file];
  if (name.toLowerCase() === file?.name.toLowerCase()) return file;
  throw new Refusal(t("page-preset-needs-template", { file: name }));
}

/** A preset is good if it gives a map with the host's choices or by itself. The form shows any clash. */
async function settled(model: Model, preset: Settings, file?: UserFile): Promise<Settings> {
  const { settings, template } = await model.latest;
  const resolve = async (settings: Settings, template?: UserFile) =>
    (await ask("resolve", { settings, seed: "", name: null }, template)).settings;
  return resolve(await ask("overlay", preset, settings), preset.template ? file : template).catch(() =>
    resolve(preset, file),
  );
}

async function load(model: Model, { name, bytes }: UserFile): Promise<void> {
  const preset = await ask("readPreset", bytes);
  const file = namedFile(model, preset);
  const { ban, template } = await settled(model, preset, file);
  // The controls know bans and templates in the library's spelling.
  const spelt = {
    ...preset,
    ban: preset.ban && ban,
    template: preset.template && (file ? DROPPED : template),
  };
  const settings = await ask("overlay", without(spelt, SEAT_SETTINGS), model.draft.settings);
  if (settings.teams === "none") delete settings.teams;
  const kept = () => {
    const names = Object.keys(without(model.review.settings, [...Object.keys(preset), ...SEAT_SETTINGS]));
    return names.length > 0
      ? t("page-kept", { kept: phrases(model.menu, model.review.settings, names) })
      : "";
  };
  const draft = withSeats({ ...model.draft, settings }, preset);
  await model.replace(draft, () => t("page-preset-loaded", { file: name }), kept);
}

async function save(model: Model, fileName: string, leaving: string[]): Promise<void> {
  const { settings, refusal, template } = await model.latest;
  if (refusal) throw new Refusal(t("page-preset-unsaved", { cause: refusal.message }));
  const left = leaving.filter((name) => settings[name] !== undefined && settings[name] !== "native");
  download(fileName, await ask("writePreset", without(settings, left)));
  tell(() =>
    [
      t("page-preset-saved", { file: fileName }),
      left.length > 0 ? t("page-preset-left-out", { left: phrases(model.menu, settings, left) }) : "",
      template ? t("page-preset-beside", { file: template.name }) : "",
    ].join(" "),
  );
}

export function startPresets(model: Model): void {
  const messages = byId("preset-messages");
  acceptFiles(byId("preset-file", HTMLInputElement), messages, model.menu.largestFile, (file) =>
    load(model, file).catch((error: unknown) => {
      const cause = error instanceof Error ? error.message : String(error);
      throw new Refusal(t("page-preset-refused", { file: file.name, cause }));
    }),
  );
  byId("save-rules").addEventListener("click", () => {
    attempt(messages, () => save(model, "house-rules.toml", LINE_UP));
  });
  byId("save-game").addEventListener("click", () => {
    attempt(messages, () => save(model, "game.toml", []));
  });
  model.watch(() => {
    if (model.isReviewing) messages.replaceChildren();
  });
}
