// Starts the page, and joins its parts.

import { startChecker } from "./checker.ts";
import { byId, complain } from "./dom.ts";
import { mountEditor } from "./editor/index.ts";
import { ask } from "./engine.ts";
import { catchStrayDrops } from "./files.ts";
import { startForm } from "./form/index.ts";
import { Model } from "./form/model.ts";
import { useTemplateFile } from "./form/templates.ts";
import { showTab, startFrame, startTabs } from "./frame.ts";
import { League } from "./league.ts";
import { startCodeBox } from "./maps/code-box.ts";
import { Maker } from "./maps/maker.ts";
import { onRefusal } from "./storage.ts";
import { onLanguage, t } from "./words.ts";

async function start(): Promise<void> {
  const model = await Model.restored(await ask("menu"));
  startForm(model);
  startCodeBox(new Maker(model, new League(model)), model);
  startChecker(model.menu);

  const showRelease = () => {
    const { release, revision } = model.menu;
    byId("release").textContent = t("page-release", { release, revision });
  };
  showRelease();
  onLanguage(showRelease);

  startTabs(() => {
    mountEditor(byId("editor"), {
      menu: () => model.menu,
      chosenTemplate: () => model.templateFile ?? model.draft.settings.template ?? "random",
      useTemplate: async (file) => {
        await ask("template", file.name, file.bytes);
        await useTemplateFile(model, file);
        showTab("host");
      },
    });
  });
  byId("loading").hidden = true;
}

startFrame();
catchStrayDrops();
onRefusal(() => (byId("unsaved").hidden = false));
start().catch((error: unknown) => {
  complain(byId("loading"), new Error(t("page-cannot-start", { cause: String(error) })));
});
