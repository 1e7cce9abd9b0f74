import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import { useSettings } from "../../services/settings.ts";
import { describeRun } from "../../services/text/run-text.ts";
import { Button } from "../../ui/button.tsx";
import { Help } from "../../ui/help.tsx";
import { TitlePicture } from "../../ui/page.tsx";
import { SettingsDialog } from "../../ui/settings-dialog.tsx";

const MENUS = {
  destiny: "Destiny",
  feats: "Feats",
  chronicle: "Chronicle",
  mods: "Mods",
  workshop: "Workshop",
  saves: "Save data",
  lesson: "Lesson",
} as const;

export function Title(): JSX.Element {
  const game = useGame();
  const { main, practice } = game.saves.runs;
  const [panel, open] = useState<"help" | "settings" | null>(null);
  const { profile, journeys } = game.saves;
  const journey = journeys.caption("journey");
  const isNew = !useSettings().taught && !main && !journey && profile.runs + profile.journeys.count === 0;
  return (
    <main class="screen title">
      <TitlePicture />
      <div class="title-copy">
        <h1>
          Walker’s <span class="title-accent">Wake</span>
        </h1>
        <p>
          {journey
            ? `Journey: ${journey}`
            : main
              ? describeRun(main)
              : "The Walker passes through an ordinary place, and it breaks. Follow it through three worlds, and stop it."}
        </p>
        <nav aria-label="Main menu">
          {journey && (
            <Button primary onClick={() => game.go("journey=current")}>
              Continue Journey
            </Button>
          )}
          {main && (
            <Button primary={!journey} onClick={() => game.resume(main)}>
              {journey ? "Continue run" : "Continue"}
            </Button>
          )}
          <Button primary={!journey && !main} onClick={() => game.go(isNew ? "lesson=journey" : "journey")}>
            {journey ? "New Journey" : "Journey"}
          </Button>
          <Button onClick={() => game.go(isNew ? "lesson" : "worlds")}>{main ? "New run" : "Single world"}</Button>
          <button type="button" class="button" onClick={() => game.go("daily")}>
            Daily run or Journey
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
          {journeys.caption("practice journey") && (
            <Button onClick={() => game.go("journey=practice")}>Resume practice Journey</Button>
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
