import { REVIEW_ROUNDS } from "@walkers-wake/bots";
import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";
import { type Move, Reel } from "../../services/replay/reel.ts";
import { placeOfRecording } from "../../services/route/address.ts";
import type { PastRun } from "../../services/route/source.ts";
import { Page } from "../../ui/page.tsx";
import { useTitle } from "../../ui/use-title.ts";
import { Findings } from "./findings.tsx";
import { Meter } from "./meter.tsx";
import { madeInRun, type ReviewedTurn, turnsOf } from "./turns.ts";
import { talliesSchema, useReview } from "./use-review.ts";

interface PostMortemProps extends PastRun {
  readonly moves: readonly Move[];
  readonly turns: readonly ReviewedTurn[];
}

/** Where a run was won or lost. The estimates sharpen round by round, and can be stopped at any. */
function PostMortem({ source, entry, recording, moves, turns }: PostMortemProps): JSX.Element {
  const game = useGame();
  const { world } = entry;
  const review = useReview<"review">({
    about: [world, turns],
    schema: talliesSchema,
    nothing: [],
    order: (from) => ({ name: "review", input: { world, turns, from } }),
    isWhole: (found) => found[0]?.rounds === REVIEW_ROUNDS,
  });
  const { status, found: tallies } = review;
  const rounds = tallies[0]?.rounds ?? 0;
  const last = recording.story.log.at(-1)?.type;
  useTitle(`Post-mortem · ${entry.meta.name}`);
  return (
    <Page title="Post-mortem" class="review">
      <Meter {...{ review }} name={entry.meta.name} label="Tries of each turn" value={rounds} max={REVIEW_ROUNDS}>
        Each turn tried {rounds} of {REVIEW_ROUNDS} times
      </Meter>
      {turns.length === 0 && <p class="lead">This run did not finish a turn.</p>}
      {rounds === 0 && status === "working" && <p class="lead">A bot is playing on from each of your turns.</p>}
      {rounds > 0 && (
        <Findings
          turns={turns}
          tallies={tallies}
          outcome={last === "RunWon" ? "won" : last === "RunLost" ? "lost" : null}
          isFinal={status === "done"}
          movesOf={(place) => {
            const { move, lastMove } = turns[place] as ReviewedTurn;
            return madeInRun(world, moves.slice(move, lastMove + 1), recording.story.actions);
          }}
          onOpen={(place) => game.go(placeOfRecording("replay", source, turns[place]?.move))}
        />
      )}
    </Page>
  );
}

export async function loadPostMortem(past: PastRun): Promise<() => JSX.Element> {
  const { world } = past.entry;
  const { moves } = new Reel(world, past.recording.story);
  const turns = turnsOf(world, moves);
  return () => <PostMortem {...past} {...{ moves, turns }} />;
}
