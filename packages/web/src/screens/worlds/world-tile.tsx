import { progressIn } from "@walkers-wake/progression";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { ButtonHTMLAttributes, JSX } from "preact";
import { useGame } from "../../services/game.ts";
import { worldPoster } from "../../services/pictures.ts";
import { coloursOf } from "../../ui/colours.ts";
import { Pips } from "../../ui/page.tsx";

export function WorldFacts({ entry: { meta } }: { entry: WorldEntry }): JSX.Element {
  return (
    <span class="world-facts kicker">
      <span>{meta.verb}</span>
      <Pips label="Difficulty" value={meta.difficulty} max={5} />
    </span>
  );
}

/** A world at a glance. */
export function WorldTile({ entry, ...button }: { entry: WorldEntry } & ButtonHTMLAttributes): JSX.Element {
  const { wins, deepestWin } = progressIn(useGame().saves.profile, entry.id);
  return (
    <button type="button" class="world" data-world={entry.id} style={coloursOf(entry)} {...button}>
      <img src={worldPoster(entry)} alt="" loading="lazy" />
      <span class="world-name">{entry.meta.name}</span>
      <WorldFacts entry={entry} />
      <span class="world-badges kicker">
        {entry.isMod && <span>Mod</span>}
        {wins > 0 && <span class="won">Won · depth {deepestWin}</span>}
      </span>
    </button>
  );
}
