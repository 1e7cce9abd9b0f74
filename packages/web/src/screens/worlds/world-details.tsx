import { counted, DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import { atDepth, deepestOpen, MAX_DEPTH, modifiersText, progressIn } from "@walkers-wake/progression";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as z from "zod";
import { useGame } from "../../services/game.ts";
import { worldPoster } from "../../services/pictures.ts";
import { DepthChips } from "../../ui/depth-chips.tsx";
import { Scroller } from "../../ui/dialog.tsx";
import { PacksOn } from "../../ui/packs-on.tsx";
import { Points } from "../../ui/rich-text.tsx";
import { useRemembered } from "../../ui/use-remembered.ts";
import { WorldFacts } from "./world-tile.tsx";

interface DepthProps {
  readonly entry: WorldEntry;
  readonly depth: number;
  onPick(depth: number): void;
}

function DepthPicker({ entry, depth, onPick }: DepthProps): JSX.Element {
  const open = deepestOpen(useGame().saves.profile, entry.id);
  return (
    <fieldset class="depths kicker" aria-label={`Depth in ${entry.meta.name}`}>
      <span>Depth</span>
      <DepthChips depth={depth} open={open} most={MAX_DEPTH} onPick={onPick} />
    </fieldset>
  );
}

interface DetailsProps {
  readonly entry: WorldEntry;
  readonly seed: string;
  onHelp(): void;
  /** Only in a dialog. */
  onClose?(): void;
}

/** A world's story and rule, and the way in. Its name is the heading of whatever holds it. */
export function WorldDetails({ entry, seed, onHelp, onClose }: DetailsProps): JSX.Element {
  const game = useGame();
  const { meta } = entry;
  const { wins, deepestWin } = progressIn(game.saves.profile, entry.id);
  const [depth, setDepth] = useRemembered(`depth in ${entry.id}`, z.int(), 0);
  const handicaps = useRef<HTMLDivElement>(null);
  // A depth's rules come last, and would otherwise be added out of sight.
  useLayoutEffect(() => {
    const words = handicaps.current?.parentElement;
    if (depth > 0) words?.scrollTo(0, words.scrollHeight);
  }, [depth]);
  return (
    <>
      <img src={worldPoster(entry)} alt="" />
      <Scroller label={`About ${meta.name}`} class="world-words">
        <p class="world-tagline">{meta.tagline}</p>
        <p class="world-story" id="world-story">
          {meta.story}
        </p>
        <PacksOn packs={game.saves.mods.packs?.onWorld(entry).world.packs} />
        <WorldFacts entry={entry} />
        <p id="world-rule">{meta.help[0]}</p>
        <p class="kicker">{wins === 0 ? "Not yet won" : `${counted(wins, "win")} · deepest ${deepestWin}`}</p>
        <div ref={handicaps} aria-live="polite">
          {depth > 0 && <Points lines={modifiersText(atDepth(DEFAULT_RUN_MODIFIERS, depth, meta))} />}
        </div>
      </Scroller>
      <footer>
        <DepthPicker entry={entry} depth={depth} onPick={setDepth} />
        <button
          type="button"
          class="button primary"
          aria-label={`Play ${meta.name}`}
          aria-describedby="world-story world-rule"
          onClick={() => game.play(entry, seed, depth)}
        >
          Play
        </button>
        <button type="button" class="button" aria-label={`Help for ${meta.name}`} onClick={onHelp}>
          Help
        </button>
        {onClose && (
          <button type="button" class="button" onClick={onClose}>
            Close
          </button>
        )}
      </footer>
    </>
  );
}
