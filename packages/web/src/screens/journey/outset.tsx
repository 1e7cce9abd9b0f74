import { counted } from "@walkers-wake/engine";
import { type Atlas, depthText } from "@walkers-wake/journey";
import { deepestJourney } from "@walkers-wake/progression";
import type { JSX } from "preact";
import * as z from "zod";
import { quickest } from "../../services/first-visit.ts";
import { useGame } from "../../services/game.ts";
import { editionOf } from "../../services/journey/edition.ts";
import { journeyPicture } from "../../services/journey/scenery.ts";
import { worldPoster } from "../../services/pictures.ts";
import { seedFrom } from "../../services/run/seed.ts";
import { Button } from "../../ui/button.tsx";
import { DepthChips } from "../../ui/depth-chips.tsx";
import { PacksOn } from "../../ui/packs-on.tsx";
import { Page } from "../../ui/page.tsx";
import { SeedField } from "../../ui/seed-field.tsx";
import { useRemembered } from "../../ui/use-remembered.ts";

interface DepthsProps {
  readonly atlas: Atlas;
  readonly depth: number;
  readonly open: number;
  onPick(depth: number): void;
}

function Depths({ atlas: { rules }, depth, open, onPick }: DepthsProps): JSX.Element {
  return (
    <section class="panel" aria-label="Depth">
      <h2>Depth</h2>
      <div class="outset-depths">
        <DepthChips depth={depth} open={open} most={rules.depths.length} onPick={onPick} />
      </div>
      <div aria-live="polite">
        {rules.depths.slice(0, depth).map((each) => (
          <p key={each.name}>
            <b>{each.name}.</b> {depthText(each)}
          </p>
        ))}
        {open < rules.depths.length && (
          <small>
            Win at depth {open} to open depth {open + 1}. Each depth adds one rule against you.
          </small>
        )}
      </div>
    </section>
  );
}

/** What is settled before a Journey starts: its depth, its pool of worlds and its seed. */
export function Outset(): JSX.Element {
  const game = useGame();
  const { registry, saves } = game;
  const { atlas } = editionOf(registry);
  const { count, wins } = saves.profile.journeys;
  const open = deepestJourney(saves.profile);
  const [seed, setSeed] = useRemembered("seed", z.string(), "");
  const [wanted, setDepth] = useRemembered("depth", z.int().min(0), 0);
  const [switched, setSwitched] = useRemembered("pool", z.array(z.string()), []);
  const depth = Math.min(wanted, open);
  const mods = switched.filter((id) => registry.get(id)?.isMod);
  const toggle = (id: string): void =>
    setSwitched(mods.includes(id) ? mods.filter((each) => each !== id) : [...mods, id]);
  const inProgress = saves.journeys.caption("journey");
  return (
    <Page
      title="The Journey"
      class="outset"
      picture={journeyPicture(atlas, "between")}
      aside={<SeedField seed={seed} onInput={setSeed} />}
    >
      <div class="outset-call">
        <p>One deck, three worlds, and then The Walker. It takes about half an hour, and is saved as you go.</p>
        <div class="buttons">
          <Button primary onClick={() => game.setOut({ seed: seedFrom(seed), depth, mods })}>
            Set out
          </Button>
          {inProgress && <Button onClick={() => game.go("journey=current")}>Continue my Journey</Button>}
        </div>
        <PacksOn packs={editionOf(registry, mods, saves.mods.packs).atlas.packs} />
        {(inProgress || count > 0) && (
          <small>{inProgress ?? `${counted(wins, "win")} in ${counted(count, "Journey")}`}</small>
        )}
      </div>
      <Depths atlas={atlas} depth={depth} open={open} onPick={setDepth} />
      <section class="panel" aria-label="Worlds">
        <h2>Behind the Doors</h2>
        <ul class="outset-pool">
          {[...registry.values()].map((entry) => (
            <li key={entry.id} class={entry.isMod && !mods.includes(entry.id) ? "left-out" : ""}>
              <img src={quickest(worldPoster(entry))} alt="" />
              <b>{entry.meta.name}</b>
              {entry.isMod && (
                <button
                  type="button"
                  class={`chip ${mods.includes(entry.id) ? "primary" : ""}`}
                  role="switch"
                  aria-label={`${entry.meta.name} in the pool`}
                  aria-checked={mods.includes(entry.id)}
                  onClick={() => toggle(entry.id)}
                >
                  {mods.includes(entry.id) ? "In the pool" : "Left out"}
                </button>
              )}
            </li>
          ))}
        </ul>
        <small>
          {saves.mods.installed.length > 0
            ? "A Journey that enters an installed world earns no feats, and unlocks nothing."
            : "Worlds that you install under Mods can be switched in here."}
        </small>
      </section>
    </Page>
  );
}
