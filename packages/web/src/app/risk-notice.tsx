import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Game, placeOfSaved, useGame } from "../services/game.ts";
import { recall, remember } from "../services/saves/told.ts";
import { ExportButton } from "../ui/export-button.tsx";
import { InstallButton } from "../ui/install-button.tsx";

/** On the first menus once there is progress to lose or, for a player who does not leave the table, after an act. */
function isGoodMoment({ saves, navigation }: Game): boolean {
  const { main } = saves.runs;
  const view = main?.run.position.view;
  if (main && view && navigation.isAt(placeOfSaved(main))) return view.act > 0 && !main.ended;
  const hasJourneyed = saves.profile.journeys.count > 0 || saves.journeys.caption("journey") !== undefined;
  const hasProgress =
    hasJourneyed || saves.profile.runs > 0 || saves.mods.installed.length > 0 || (view?.turn ?? 0) > 1;
  return hasProgress && (navigation.isAt("title") || navigation.isAt("worlds"));
}

/** Says, on one visit only, that the browser has not promised to keep the save. */
export function RiskNotice(): JSX.Element | null {
  const game = useGame();
  const { persistence, database, notices } = game.saves;
  const [isDone, setDone] = useState(() => recall("persistence") !== null);
  const isQuiet = !database.trouble && notices.length === 0 && !game.message;
  const isShown = !isDone && persistence.isPromised === false && isQuiet && isGoodMoment(game);
  useEffect(() => void (isShown && remember("persistence", "yes")), [isShown]);
  if (!isShown) return null;
  return (
    <div class="alert" role="note">
      <p>
        This browser may clear your save.{" "}
        {persistence.install ? "Install the game to keep it, or export a copy." : "Export a copy to be safe."}
      </p>
      <div class="notice-actions">
        <InstallButton look="chip" />
        <ExportButton look="chip" />
        <button type="button" class="chip" onClick={() => setDone(true)}>
          Not now
        </button>
      </div>
    </div>
  );
}
