import { counted } from "@walkers-wake/engine";
import { isKeepsake } from "@walkers-wake/journey";
import { nextSet, SET_THRESHOLDS, setsOpen, waresOfSet, worldsUntil } from "@walkers-wake/progression";
import { SHIPPED_ATLAS } from "@walkers-wake/worlds/atlas";
import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";

function countOf(wares: readonly string[]): string {
  const keepsakes = wares.filter((id) => isKeepsake(SHIPPED_ATLAS, id)).length;
  return `${counted(wares.length - keepsakes, "card")} and ${counted(keepsakes, "Keepsake")}`;
}

function WareSet({ set, threshold }: { set: number; threshold: number }): JSX.Element {
  const { profile } = useGame().saves;
  const wares = waresOfSet(SHIPPED_ATLAS, set);
  const left = worldsUntil(profile, set);
  const isNext = set === nextSet(profile)?.set;
  const from = SET_THRESHOLDS[set - 2] ?? 0;
  return (
    <li class={`tile ${left === 0 ? "lit" : ""}`} data-set={set}>
      <header>
        <h3>Set {set}</h3>
        <span class={`kicker ${left === 0 ? "done" : ""}`}>
          {left === 0 ? "✓ Unlocked" : isNext ? "Next" : "Locked"}
        </span>
      </header>
      {left === 0 || isNext ? <p>{wares.join(", ")}.</p> : <small>{countOf(wares)}.</small>}
      {left > 0 && (
        <footer>
          <p class="kicker meter">
            {isNext && <progress value={threshold - left - from} max={threshold - from} aria-label={`Set ${set}`} />}
            {counted(left, "more world")}
          </p>
        </footer>
      )}
    </li>
  );
}

export function Sets(): JSX.Element {
  const { profile } = useGame().saves;
  return (
    <section>
      <header class="section-header">
        <h2>Cards and Keepsakes</h2>
        <p class="kicker">
          {setsOpen(profile)} of {SET_THRESHOLDS.length} sets
        </p>
      </header>
      <p class="gloss">
        Journeys unlock these, and later Journeys offer them. Each world that you play to its end counts, won or lost,
        and so does the Wake.
      </p>
      <ul class="tiles sets">
        {SET_THRESHOLDS.map((threshold, index) => (
          <WareSet key={threshold} set={index + 1} threshold={threshold} />
        ))}
      </ul>
    </section>
  );
}
