import { counted } from "@walkers-wake/engine";
import type { RunRecord } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";
import { watchFile } from "../../services/mods/drop.ts";
import { runTitle } from "../../services/text/run-text.ts";
import { PostMortemButton, WatchButton } from "../../ui/past-run.tsx";
import { type Entry, isJourney } from "./entries.ts";
import { JourneyRow } from "./journey-row.tsx";
import { Row } from "./row.tsx";

function endingOf({ outcome, lostTo, act, turns, finalResources }: RunRecord): string {
  const when = `in act ${act}, turn ${turns}`;
  const [length, hp] = [counted(turns, "turn"), finalResources?.hp];
  if (outcome === "won") return hp ? `In ${length}, with ${hp} HP` : `In ${length}`;
  if (outcome === "abandoned") return `Left ${when}`;
  return lostTo === "overrun" ? `Overrun ${when}` : `To ${lostTo} ${when}`;
}

function RunRow({ record }: { record: RunRecord }): JSX.Element {
  const { id } = record;
  return (
    <Row record={record} title={runTitle(record)} lines={[endingOf(record)]}>
      <div class="buttons">
        <WatchButton source={String(id)} look="chip" label={`Watch run ${id}`} />
        <PostMortemButton source={String(id)} look="chip" label={`Post-mortem of run ${id}`} />
      </div>
    </Row>
  );
}

function OpenFile(): JSX.Element {
  const game = useGame();
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) watchFile(game, file);
  };
  return (
    <div class="buttons">
      <label class="chip file">
        Open a Journey file
        <input class="unseen" type="file" onChange={chosen} />
      </label>
    </div>
  );
}

export function History({ entries, onMore }: { entries: readonly Entry[]; onMore: (() => void) | null }): JSX.Element {
  const { runs, journeys } = useGame().saves.profile;
  const isEmpty = runs + journeys.count === 0;
  return (
    <section class="panel">
      <OpenFile />
      {isEmpty && <p class="lead">Each Journey and run that you finish is kept here, with its replay.</p>}
      <ul class="rows" aria-label="Runs and Journeys">
        {entries.map((entry) =>
          isJourney(entry) ? <JourneyRow key={-entry.id} record={entry} /> : <RunRow key={entry.id} record={entry} />,
        )}
      </ul>
      {onMore && (
        <button type="button" class="button" onClick={onMore}>
          Show older
        </button>
      )}
    </section>
  );
}
