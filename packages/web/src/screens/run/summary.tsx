import { counted, culprit, narrate, OVERRUN_HAZARDS, type World } from "@walkers-wake/engine";
import { accumulate, type Finished, fragmentsOf, MAX_DEPTH, progressIn } from "@walkers-wake/progression";
import { isHazard } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import type { Position } from "../../services/run/run.ts";
import type { SavedRun } from "../../services/saves/saves.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Facts, Fragments } from "../../ui/page.tsx";
import { DownloadReplay, ShareDialog } from "../../ui/share.tsx";

function causeOf(world: World, { view, log }: Position): string {
  const last = log.at(-1);
  if (view.status === "won") return `You cleared the Door with ${view.hp} HP left.`;
  if (view.lostTo === "overrun") {
    const hazards = view.hand.filter((card) => isHazard(world, card)).length;
    return `Overrun: ${hazards >= OVERRUN_HAZARDS ? `${counted(hazards, "hazard")} filled your hand` : "you had no card of your own to play"}.`;
  }
  if (last?.type === "RunLost") return `You lost your last HP to ${culprit(last.cause)}.`;
  return (last && narrate(world, last)) ?? "";
}

function Earnings({ finished: { newFeats, fragments, profile, record } }: { finished: Finished }): JSX.Element {
  const isDeepest = record.outcome === "won" && progressIn(profile, record.worldId).deepestWin === record.depth;
  return (
    <>
      {newFeats.length > 0 && (
        <ul class="earned" aria-label="New feats">
          {newFeats.map((feat) => (
            <li key={feat.id} title={feat.description}>
              {feat.name} {fragmentsOf(feat) > 0 && <Fragments amount={fragmentsOf(feat)} signed />}
            </li>
          ))}
        </ul>
      )}
      <p>
        {fragments > 0 &&
          `You earned ${fragments} Memory Fragments, and have ${profile.fragments} to spend in Destiny. `}
        {isDeepest && record.depth < MAX_DEPTH && `Depth ${record.depth + 1} is open.`}
      </p>
    </>
  );
}

export function Summary({ saved }: { saved: SavedRun }): JSX.Element | null {
  const game = useGame();
  const { entry, run, slot } = saved;
  const [finished, setFinished] = useState<Finished | null>();
  const [sharing, setSharing] = useState(false);
  useEffect(() => void game.saves.finish(saved).then(setFinished), []);
  if (finished === undefined) return null;

  const { position, info, recording } = run;
  const { view, log } = position;
  const { meta, world } = entry;
  const { hazardsCleared, cardsPlayed } = accumulate(log).counters;
  const [title, epilogue] =
    view.status === "won"
      ? ["You escaped", meta.victory]
      : view.status === "lost"
        ? ["Lost in the wake", meta.defeat]
        : ["Run stopped", "This world looped, so the run counts for nothing."];
  const { daily } = info;
  const today = slot === "main" && !daily ? game.registry.get(entry.id) : undefined;
  return (
    <>
      <Dialog
        title={title}
        kicker={`${meta.name}${info.depth > 0 ? `, depth ${info.depth}` : ""}`}
        class={`summary ${view.status}`}
      >
        <p class="summary-cause">{causeOf(world, position)}</p>
        <p class="summary-epilogue">{slot === "practice" ? "This was practice, so it earns nothing." : epilogue}</p>
        <Facts
          facts={{
            Turns: view.turn,
            Act: `${view.act + 1} of ${world.acts.length}`,
            "Hazards cleared": hazardsCleared,
            "Cards played": cardsPlayed,
            ...(info.hints ? { Hints: info.hints } : {}),
          }}
        />
        {finished && <Earnings finished={finished} />}
        <p class="summary-seed">
          Seed <code>{info.seed}</code>
          {today && " · Retry deals it again"}
        </p>
        <footer>
          <button type="button" class={`button ${daily ? "" : "primary"}`} onClick={() => game.go("worlds")}>
            New run
          </button>
          {daily && slot === "main" && (
            <button type="button" class="button primary" onClick={() => game.go({ screen: "daily", date: daily })}>
              Daily result
            </button>
          )}
          {today && (
            <button type="button" class="button" onClick={() => game.play(today, info.seed, info.depth)}>
              Retry
            </button>
          )}
          <button type="button" class="button" onClick={() => game.go("destiny")}>
            Destiny
          </button>
          <button type="button" class="button" onClick={() => game.go({ screen: "replay", entry, recording })}>
            Watch
          </button>
          <button type="button" class="button" onClick={() => game.go({ screen: "review", entry, recording })}>
            Post-mortem
          </button>
          <button type="button" class="button" onClick={() => setSharing(true)}>
            Share
          </button>
          <DownloadReplay entry={entry} recording={recording} />
        </footer>
      </Dialog>
      {sharing && <ShareDialog entry={entry} recording={recording} onClose={() => setSharing(false)} />}
    </>
  );
}
