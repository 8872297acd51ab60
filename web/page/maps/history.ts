// The maps that were made. A code gives the same file again, so only codes and template files are stored.

import { button, byId, element, paragraph } from "../dom.ts";
import { isPackedFile, packed, unpacked, type PackedFile, type UserFile } from "../files.ts";
import type { Model } from "../form/model.ts";
import { facts } from "../names.ts";
import { tell } from "../notice.ts";
import { hasFields, recall, remember } from "../storage.ts";
import type { Made, Settings } from "../types.ts";
import { language, onLanguage, t } from "../words.ts";

const MOST = 30;
/** A map of a larger template file is made again with the file in the form. */
const LARGEST_STORED = 64 * 1024;

interface Entry {
  code: string;
  name: string;
  /** Milliseconds since 1970. */
  time: number;
  settings: Settings;
  template?: PackedFile;
}

function isEntry(value: unknown): value is Entry {
  return (
    hasFields<Entry>(value, { code: "", name: "", time: 0, settings: {} }) &&
    Object.values(value.settings).every((text) => typeof text === "string") &&
    (value.template === undefined || isPackedFile(value.template))
  );
}

export class History {
  private entries: Entry[] = [];

  constructor(
    private readonly model: Model,
    private readonly open: (code: string, template?: UserFile) => void,
  ) {
    this.load();
    // The page may be open twice.
    window.addEventListener("storage", () => {
      this.load();
    });
    onLanguage(() => {
      this.render();
    });
  }

  add({ code, judged, settings }: Made, template?: UserFile): void {
    const entry = {
      code,
      name: judged.name,
      time: Date.now(),
      settings,
      template: template && packed(template, LARGEST_STORED),
    };
    this.keep([entry, ...this.entries.filter((each) => each.code !== code)].slice(0, MOST));
  }

  private load(): void {
    const stored = recall("history");
    const all: unknown[] = Array.isArray(stored) ? stored : stored === undefined ? [] : [stored];
    this.entries = all.filter(isEntry);
    this.render(this.entries.length < all.length);
  }

  private keep(entries: Entry[]): void {
    this.entries = entries;
    remember("history", entries);
    this.render();
  }

  private row({ code, name, time, settings, template }: Entry): HTMLElement {
    const when = new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
    const row = button("", () => {
      this.open(code, template?.letters ? unpacked(template) : this.model.draft.file);
    });
    row.append(
      element("strong", {}, name),
      element("small", {}, `${facts(this.model.menu, settings)} · ${when}`),
    );
    return element("li", {}, row);
  }

  private render(isDamaged = false): void {
    const { entries } = this;
    const forget = () => {
      this.keep([]);
      const undo = () => {
        this.keep([...this.entries, ...entries].slice(0, MOST));
      };
      tell(() => t("page-history-forgotten", { count: entries.length }), undo);
    };
    byId("history").replaceChildren(
      isDamaged ? paragraph("caution", t("page-history-damaged")) : "",
      paragraph("help", t("page-history.help", { count: MOST })),
      ...(entries.length > 0
        ? [
            element("ul", {}, ...entries.map((entry) => this.row(entry))),
            button(t("page-history-forget"), forget, { className: "link" }),
          ]
        : []),
    );
  }
}
