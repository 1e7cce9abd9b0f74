import { culprit, narrate, type PlayerView } from "@walkers-wake/engine";
import { accumulate } from "@walkers-wake/progression";
import { isHazard } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";
import { featsOpenIn } from "../../services/mods/entry.ts";
import type { PastRun } from "../../services/route/source.ts";
import { overrunCause } from "../../services/text/overrun.ts";
import { atDepth } from "../../services/text/run-text.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Earnings } from "../../ui/earnings.tsx";
import { PacksOn } from "../../ui/packs-on.tsx";
import { Facts } from "../../ui/page.tsx";
import { PostMortemButton, ShareButton, WatchButton } from "../../ui/past-run.tsx";
import { DownloadReplay } from "../../ui/share.tsx";
import { useTitle } from "../../ui/use-title.ts";

interface SummaryProps {
  readonly past: PastRun;
  /** As the run ended. */
  readonly view: PlayerView;
  /** The ids of the feats that it earned, if it is in the Chronicle. */
  readonly feats?: readonly string[];
  /** The depth that it has just opened. */
  readonly opened?: number;
}

function causeOf({ entry: { world }, recording }: PastRun, view: PlayerView): string {
  const last = recording.story.log.at(-1);
  if (view.status === "playing") return `You left it with ${view.hp} HP.`;
  if (view.status === "won") return `You cleared the Door with ${view.hp} HP left.`;
  if (view.lostTo === "overrun") return overrunCause(view.hand.filter((card) => isHazard(world, card)).length);
  if (last?.type === "RunLost") return `You lost your last HP to ${culprit(last.cause)}.`;
  return (last && narrate(world, last)) ?? "";
}

export function Summary({ past, view, feats, opened }: SummaryProps): JSX.Element {
  const game = useGame();
  const { source, entry, recording } = past;
  const { info, log } = recording.story;
  const { meta, world } = entry;
  const { hazardsCleared, cardsPlayed } = accumulate(log).counters;
  const [title, epilogue] = {
    won: ["You escaped", meta.victory] as const,
    lost: ["You did not escape", meta.defeat] as const,
    playing: ["Run abandoned", ""] as const,
    aborted: ["Run stopped", "This world looped, so the run counts for nothing."] as const,
  }[view.status];
  const isPractice = !feats && view.status !== "aborted";
  const isDaily = !isPractice && info.daily !== undefined;
  const today = isPractice || isDaily ? undefined : game.registry.get(entry.id);
  useTitle(`${title} · ${meta.name}`);
  return (
    <Dialog title={title} kicker={atDepth(meta.name, info.depth)} class={`summary ${view.status}`}>
      <p class="summary-cause">{causeOf(past, view)}</p>
      <p class="summary-epilogue">{isPractice ? "This was practice, so it earns nothing." : epilogue}</p>
      <Facts
        facts={{
          Turns: view.turn,
          Act: `${view.act + 1} of ${world.acts.length}`,
          "Hazards cleared": hazardsCleared,
          "Cards played": cardsPlayed,
          ...(info.hints ? { Hints: info.hints } : {}),
        }}
      />
      <PacksOn packs={info.packs} isFinal />
      {feats && !info.packs && (
        <Earnings earned={featsOpenIn(entry).filter(({ id }) => feats.includes(id))} opened={opened} />
      )}
      <p class="summary-seed">
        Seed <code>{info.seed}</code>
        {today && " · Retry deals it again"}
      </p>
      <footer>
        <button type="button" class={`button ${isDaily ? "" : "primary"}`} onClick={() => game.go("worlds")}>
          New run
        </button>
        {isDaily && (
          <button type="button" class="button primary" onClick={() => game.go("daily")}>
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
        <WatchButton source={source} />
        <PostMortemButton source={source} />
        <ShareButton entry={entry} recording={recording} />
        <DownloadReplay entry={entry} recording={recording} />
        <button type="button" class="button" onClick={() => game.go("title")}>
          Title screen
        </button>
      </footer>
    </Dialog>
  );
}
