import { depthText } from "@walkers-wake/journey";
import type { FinishedJourney } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import { Journeys, type SavedJourney } from "../../services/journey/journeys.ts";
import { describeJourney } from "../../services/journey/suspend.ts";
import { earnedByAbandoning } from "../../services/text/run-text.ts";
import { AbandonDialog, MenuDialog } from "../../table/dialogs/menu-dialog.tsx";
import type { MenuProps } from "../../table/dialogs/panels.tsx";
import { Button } from "../../ui/button.tsx";
import { PacksOn } from "../../ui/packs-on.tsx";
import { costOfLeaving } from "./abandon.ts";

export function earnedByLeaving(finished: FinishedJourney | null): string | null {
  const wares = finished?.newWares.length ? `New finds are unlocked: ${finished.newWares.join(", ")}.` : null;
  return [earnedByAbandoning(finished, "Journey"), wares].filter(Boolean).join(" ") || null;
}

export function JourneyMenu({ saved, links, onClose }: MenuProps & { saved: SavedJourney }): JSX.Element {
  const game = useGame();
  const [abandoning, setAbandoning] = useState(false);
  const { atlas, view, outset } = saved.journey;
  const shared = { kicker: describeJourney(atlas, view), isOver: Boolean(saved.ended), onClose };
  const abandon = async (): Promise<void> =>
    game.go("title", earnedByLeaving(await Journeys.of(game.saves).finish(saved)));
  if (abandoning)
    return (
      <AbandonDialog what="Journey" cost={costOfLeaving(saved, game.saves.profile)} onAbandon={abandon} {...shared} />
    );
  const note = (
    <>
      <p>
        Seed <b>{outset.seed}</b>. {atlas.rules.depths.slice(0, view.setup.depth).map(depthText).join(" ")}
      </p>
      <PacksOn packs={atlas.packs} />
    </>
  );
  return (
    <MenuDialog title={saved.slot === "journey" ? "This Journey" : "Practice"} note={note} links={links} {...shared}>
      <Button onClick={() => game.go("title")}>Leave for now</Button>
      <Button onClick={() => setAbandoning(true)}>Abandon Journey</Button>
    </MenuDialog>
  );
}
