import { type Feat, fragmentsOf } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useGame } from "../services/game.ts";
import { Fragments } from "./page.tsx";

/** The feats that a run or a Journey earned, and the depth that it opened. */
export function Earnings({ earned, opened }: { earned: readonly Feat[]; opened?: number }): JSX.Element {
  const { profile } = useGame().saves;
  const fragments = earned.reduce((sum, feat) => sum + fragmentsOf(feat), 0);
  return (
    <>
      {earned.length > 0 && (
        <ul class="earned" aria-label="New feats">
          {earned.map((feat) => (
            <li key={feat.id} title={feat.description}>
              {feat.name} {fragmentsOf(feat) > 0 && <Fragments amount={fragmentsOf(feat)} signed />}
            </li>
          ))}
        </ul>
      )}
      <p>
        {fragments > 0 &&
          `You earned ${fragments} Memory Fragments, and have ${profile.fragments} to spend in Destiny. `}
        {opened !== undefined && `Depth ${opened} is open.`}
      </p>
    </>
  );
}
