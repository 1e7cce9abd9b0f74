import { gaugesOf } from "@walkers-wake/engine";
import {
  activeWeight,
  DESTINY_BUDGET,
  isDeck,
  UNLOCK_CATALOG,
  type Unlock,
  unlockText,
} from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";
import { ONE_ACTION_A_PRESS } from "../../ui/guards.ts";
import { Fragments, Page, Pips } from "../../ui/page.tsx";
import { Sentences } from "../../ui/rich-text.tsx";
import { UnlockButton } from "./buttons.tsx";
import { Decks } from "./decks.tsx";
import { Sets } from "./sets.tsx";

const BLESSINGS = UNLOCK_CATALOG.filter((unlock) => !isDeck(unlock));

/** So that nobody pays for a resource without knowing where it counts. */
function Scope({ unlock: { effect } }: { unlock: Unlock }): JSX.Element | null {
  const { registry } = useGame();
  if (effect.type !== "startingStat" || effect.stat === "hp" || effect.stat === "energy") return null;
  const names = [...registry.values()].filter(({ world }) => gaugesOf(world)[effect.stat]).map(({ meta }) => meta.name);
  return <> {names.length > 0 ? `Counts in ${names.join(", ")}.` : "No world uses this yet."}</>;
}

function Blessing({ unlock }: { unlock: Unlock }): JSX.Element {
  const { profile } = useGame().saves;
  return (
    <li class={`tile ${profile.active.includes(unlock.id) ? "lit" : ""}`}>
      <header>
        <h3>{unlock.name}</h3>
      </header>
      <p>
        <Sentences lines={unlockText(unlock)} />
        <Scope unlock={unlock} />
      </p>
      <small>{unlock.description}</small>
      <footer class="kicker">
        <Pips label="Weight" value={unlock.destinyWeight} max={DESTINY_BUDGET} />
        <UnlockButton unlock={unlock} />
      </footer>
    </li>
  );
}

export function Destiny(): JSX.Element {
  const { profile } = useGame().saves;
  return (
    <Page
      title="Destiny"
      aside={
        <p class="tally">
          <Fragments amount={profile.fragments} />
        </p>
      }
    >
      <p class="lead">Feats pay Memory Fragments, which buy decks and Blessings for good.</p>
      <Decks />
      <Sets />
      <section {...ONE_ACTION_A_PRESS}>
        <header class="section-header">
          <h2>Blessings</h2>
          <p class="kicker">
            <Pips label="Active weight" value={activeWeight(profile, UNLOCK_CATALOG)} max={DESTINY_BUDGET} />
          </p>
        </header>
        <p class="gloss">
          For single worlds only: what you unlock makes the Journey wider, and no easier. Active Blessings may weigh{" "}
          {DESTINY_BUDGET} in all, and apply from your next run.
        </p>
        <ul class="tiles">
          {BLESSINGS.map((unlock) => (
            <Blessing key={unlock.id} unlock={unlock} />
          ))}
        </ul>
      </section>
    </Page>
  );
}
