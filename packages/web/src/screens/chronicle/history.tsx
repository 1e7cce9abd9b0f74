import { counted } from "@walkers-wake/engine";
import type { RunRecord } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";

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
  const open = (screen: "replay" | "review", record: RunRecord): Promise<void> =>
    game.attempt(async () => game.go({ screen, ...(await game.saves.replay(record)) }));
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
            <button
              type="button"
              class="chip"
              aria-label={`Watch run ${record.id}`}
              onClick={() => open("replay", record)}
            >
              Watch
            </button>
            <button
              type="button"
              class="chip"
              aria-label={`Post-mortem of run ${record.id}`}
              onClick={() => open("review", record)}
            >
              Post-mortem
            </button>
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
