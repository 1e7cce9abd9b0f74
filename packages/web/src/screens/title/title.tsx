import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import { describeRun } from "../../services/saves/describe.ts";
import { useSettings } from "../../services/settings.ts";
import { Help } from "../../ui/help.tsx";
import { TitlePicture } from "../../ui/page.tsx";
import { SettingsDialog } from "../../ui/settings-dialog.tsx";

const MENUS = {
  destiny: "Destiny",
  feats: "Feats",
  chronicle: "Chronicle",
  mods: "Mods",
  saves: "Save data",
  lesson: "Lesson",
} as const;

export function Title(): JSX.Element {
  const game = useGame();
  const { main, practice } = game.saves.runs;
  const [panel, open] = useState<"help" | "settings" | null>(null);
  const isNew = !useSettings().taught && !main && game.saves.profile.runs === 0;
  return (
    <main class="screen title">
      <TitlePicture />
      <div class="title-copy">
        <h1>
          Walker’s <span class="title-accent">Wake</span>
        </h1>
        <p>
          {main
            ? describeRun(main)
            : "The Walker passes through an ordinary place, and it breaks. Survive three acts, and clear the Door."}
        </p>
        <nav aria-label="Main menu">
          {main && (
            <button type="button" class="button primary" onClick={() => game.resume(main)}>
              Continue
            </button>
          )}
          <button
            type="button"
            class={`button ${main ? "" : "primary"}`}
            onClick={() => game.go(isNew ? "lesson" : "worlds")}
          >
            {main ? "New run" : "Play"}
          </button>
          <button type="button" class="button" onClick={() => game.go("daily")}>
            Daily run
          </button>
          {(Object.keys(MENUS) as (keyof typeof MENUS)[]).map((name) => (
            <button key={name} type="button" class="button" onClick={() => game.go(name)}>
              {MENUS[name]}
            </button>
          ))}
          <button type="button" class="button" onClick={() => open("help")}>
            How to play
          </button>
          <button type="button" class="button" onClick={() => open("settings")}>
            Settings
          </button>
          {practice && (
            <button type="button" class="button" onClick={() => game.resume(practice)}>
              Resume practice
            </button>
          )}
        </nav>
      </div>
      <a class="title-credits" href="licences.txt" target="_blank" rel="noreferrer">
        Fonts and libraries
      </a>
      {panel === "help" && <Help onClose={() => open(null)} />}
      {panel === "settings" && <SettingsDialog onClose={() => open(null)} />}
    </main>
  );
}
