import { modifiersText } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import type { SavedRun } from "../../services/saves/saves.ts";
import { describeRun, earnedByAbandoning } from "../../services/text/run-text.ts";
import { AbandonDialog, MenuDialog } from "../../table/dialogs/menu-dialog.tsx";
import type { MenuProps } from "../../table/dialogs/panels.tsx";
import { PacksOn } from "../../ui/packs-on.tsx";
import { Sentences } from "../../ui/rich-text.tsx";
import { costOfAbandoning } from "./abandon.ts";

export function RunMenu({ saved, links, onClose }: MenuProps & { saved: SavedRun }): JSX.Element {
  const game = useGame();
  const [abandoning, setAbandoning] = useState(false);
  const abandon = async (): Promise<void> => game.go("title", earnedByAbandoning(await game.saves.finish(saved)));
  if (abandoning) {
    return (
      <AbandonDialog
        what="run"
        kicker={describeRun(saved)}
        cost={costOfAbandoning(saved, game.saves.profile)}
        isOver={Boolean(saved.ended)}
        onAbandon={abandon}
        onClose={onClose}
      />
    );
  }
  return (
    <MenuDialog
      title={saved.slot === "main" ? "This run" : "Practice"}
      kicker={describeRun(saved)}
      note={
        <>
          <p>
            Seed <b>{saved.run.info.seed}</b>. <Sentences lines={modifiersText(saved.run.position.view.modifiers)} />
          </p>
          <PacksOn packs={saved.run.info.packs} />
        </>
      }
      isOver={Boolean(saved.ended)}
      links={links}
      onClose={onClose}
    >
      <button type="button" class="button" onClick={() => game.go("title")}>
        Leave for now
      </button>
      <button type="button" class="button" onClick={() => setAbandoning(true)}>
        Abandon run
      </button>
    </MenuDialog>
  );
}
