import type { JSX } from "preact";
import { REVIEW_ROUNDS } from "../../services/coach/jobs.ts";
import { useGame } from "../../services/game.ts";
import { Reel } from "../../services/replay/reel.ts";
import { placeOfRecording } from "../../services/route/address.ts";
import type { PastRun } from "../../services/route/source.ts";
import { Trouble } from "../../ui/failure.tsx";
import { Page } from "../../ui/page.tsx";
import { useTitle } from "../../ui/use-title.ts";
import { Findings } from "./findings.tsx";
import { type ReviewedTurn, turnsOf } from "./turns.ts";
import { useReview } from "./use-review.ts";

/** Where a run was won or lost. The estimates sharpen round by round, and can be stopped at any. */
function PostMortem({ source, entry, recording, turns }: PastRun & { turns: readonly ReviewedTurn[] }): JSX.Element {
  const game = useGame();
  const { status, tallies, stop, resume } = useReview(entry.world, turns);
  const rounds = tallies[0]?.rounds ?? 0;
  const last = recording.story.log.at(-1)?.type;
  useTitle(`Post-mortem · ${entry.meta.name}`);
  return (
    <Page title="Post-mortem" class="review">
      <div class="meter">
        <b>{entry.meta.name}</b>
        <progress aria-label="Tries of each turn" value={rounds} max={REVIEW_ROUNDS} />
        <span>
          {rounds} / {REVIEW_ROUNDS} tries
        </span>
        {(status === "working" || status === "stopped") && (
          <button type="button" class="chip" onClick={status === "working" ? stop : resume}>
            {status === "working" ? "Stop" : "Resume"}
          </button>
        )}
      </div>
      {status === "failed" && (
        <Trouble message="The post-mortem could not be worked out. Check your connection." onRetry={resume} />
      )}
      {turns.length === 0 && <p class="lead">This run did not finish a turn.</p>}
      {rounds === 0 && status === "working" && <p class="lead">A bot is playing on from each of your turns.</p>}
      {rounds > 0 && (
        <Findings
          turns={turns}
          tallies={tallies}
          outcome={last === "RunWon" ? "won" : last === "RunLost" ? "lost" : null}
          isFinal={status === "done"}
          onOpen={(place) => game.go(placeOfRecording("replay", source, turns[place]?.move))}
        />
      )}
    </Page>
  );
}

export async function loadPostMortem(past: PastRun): Promise<() => JSX.Element> {
  const { world } = past.entry;
  const turns = turnsOf(world, new Reel(world, past.recording.story).moves);
  return () => <PostMortem {...past} turns={turns} />;
}
