import { counted } from "@walkers-wake/engine";
import type { RunRecord } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";
import { PostMortemButton, WatchButton } from "../../ui/past-run.tsx";

const OUTCOMES = { won: "Won", lost: "Lost", abandoned: "Abandoned" } as const;

function endingOf({ outcome, lostTo, act, turns, finalResources }: RunRecord): string {
  const when = `in act ${act}, turn ${turns}`;
  if (outcome === "won")
    return `In ${counted(turns, "turn")}${finalResources?.hp ? `, with ${finalResources.hp} HP` : ""}`;
  if (outcome === "abandoned") return `Left ${when}`;
  return lostTo === "overrun" ? `Overrun ${when}` : `To ${lostTo} ${when}`;
}

export function History({
  records,
  onMore,
}: {
  records: readonly RunRecord[];
  onMore: (() => void) | null;
}): JSX.Element {
  const game = useGame();
  if (game.saves.profile.runs === 0) return <p class="lead">Each run that you finish is kept here, with its replay.</p>;
  return (
    <section class="panel">
      <ul class="rows" aria-label="Runs">
        {records.map((record) => (
          <li key={record.id}>
            <span class={`outcome ${record.outcome}`}>{OUTCOMES[record.outcome]}</span>
            <p>
              <b>
                {record.daily && "Daily run: "}
                {record.worldName}
                {record.depth > 0 && `, depth ${record.depth}`}
              </b>
              <small>
                {endingOf(record)}
                {record.hints ? ` · ${counted(record.hints, "hint")}` : ""}
              </small>
            </p>
            <p class="aside">
              <small>
                {new Date(record.finishedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
              </small>
              <small>
                Run {record.id} · seed {record.seed}
              </small>
            </p>
            <div class="buttons">
              <WatchButton source={String(record.id)} look="chip" label={`Watch run ${record.id}`} />
              <PostMortemButton source={String(record.id)} look="chip" label={`Post-mortem of run ${record.id}`} />
            </div>
          </li>
        ))}
      </ul>
      {onMore && (
        <button type="button" class="button" onClick={onMore}>
          Show older runs
        </button>
      )}
    </section>
  );
}
