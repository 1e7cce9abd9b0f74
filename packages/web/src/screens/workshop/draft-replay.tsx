import { type Batch, seedOf } from "@walkers-wake/bots";
import type { Action } from "@walkers-wake/engine";
import type { Look } from "@walkers-wake/renderer-pixi";
import type { Deal, ReplayProps } from "@walkers-wake/workshop";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { startJob } from "../../services/coach/start-job.ts";
import { Reel } from "../../services/replay/reel.ts";
import { Run } from "../../services/run/run.ts";
import type { Story } from "../../services/run/story.ts";
import { firstLookOf } from "../../table/canvas/look.ts";
import { MenuDialog } from "../../table/dialogs/menu-dialog.tsx";
import { Spoken } from "../../table/replay/controls.tsx";
import { usePlayback } from "../../table/replay/playback.ts";
import { reelProps } from "../../table/replay/reel-props.ts";
import { ReplayTable } from "../../table/replay/replay-table.tsx";
import { Button } from "../../ui/button.tsx";
import { Chip } from "../../ui/chip.tsx";
import { Loader } from "../../ui/loader.tsx";
import { dealDraft, useDraftEntry } from "./draft-run.ts";

interface WatchedProps extends ReplayProps {
  readonly entry: WorldEntry;
  readonly deal: Deal;
  readonly story: Story;
  readonly reel: Reel;
  readonly look: Look;
}

function Watched({ entry, deal, run, story, reel, look, words, onTakeOver, onLeave }: WatchedProps): JSX.Element {
  const playback = usePlayback(reel);
  const shown = reelProps(entry.world, story, reel);
  const { seed } = story.info;
  const lastTurn = reel.moves.findIndex(({ view }) => view.turn === reel.moves.at(-2)?.view.turn);
  return (
    <ReplayTable
      {...{ entry, look, playback, onLeave, ...shown }}
      takeOver={() => onTakeOver({ ...deal, actions: story.actions.slice(0, reel.move.actions) })}
      chips={<Chip onClick={() => playback.seek(lastTurn)}>Last turn</Chip>}
      menu={(props) => (
        <MenuDialog
          title={"batch" in run ? "Bot run" : "Scenario"}
          kicker={`Seed ${seed}`}
          note={<p>{words}</p>}
          resume="Keep watching"
          {...props}
        >
          <Button onClick={onLeave}>Back to the Workshop</Button>
        </MenuDialog>
      )}
    >
      <Spoken sentences={shown.sentences} />
    </ReplayTable>
  );
}

/** A bot plays a seed the same way every time, so no run's actions need be kept. */
function actionsOf(batch: Batch, place: number, signal: AbortSignal): Promise<readonly Action[]> {
  return new Promise((resolve, reject) => {
    const cancel = startJob({ name: "botRun", input: { batch, place } }, (state) =>
      state.status === "done" ? resolve(state.result) : reject(new Error("The bot did not finish its run")),
    );
    signal.addEventListener("abort", cancel);
  });
}

/** One bot run or scenario of a draft, on the replay's table. */
export function DraftReplay(props: ReplayProps): JSX.Element {
  const { run: source } = props;
  const entry = useDraftEntry(props.world);
  const [waiting] = useState(() => new AbortController());
  useEffect(() => () => waiting.abort(), []);
  const load = async (): Promise<() => JSX.Element> => {
    const deal =
      "batch" in source
        ? {
            seed: seedOf(source.batch, source.place),
            actions: await actionsOf(source.batch, source.place, waiting.signal),
          }
        : source;
    const run = new Run(entry.world, dealDraft(entry, deal));
    for (const action of deal.actions ?? []) run.dispatch(action);
    const { story } = run.progress;
    const reel = new Reel(entry.world, story);
    const look = await firstLookOf(entry, reel.move.view);
    return () => <Watched {...props} {...{ entry, deal, story, reel, look }} />;
  };
  return <Loader name="Replay" load={load} />;
}
