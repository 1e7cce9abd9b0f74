import { dailyWorldId, type Proof } from "@walkers-wake/bots";
import { DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import { type DailyResult, dailyStreak } from "@walkers-wake/progression";
import { type WorldEntry, worldDataRegistry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useJob } from "../../services/coach/use-job.ts";
import { shareText } from "../../services/daily.ts";
import { useGame } from "../../services/game.ts";
import { worldPoster } from "../../services/pictures.ts";
import { deal, Run } from "../../services/run/run.ts";
import type { Recording } from "../../services/run/story.ts";
import { copy } from "../../ui/copy.ts";
import { Facts, Page } from "../../ui/page.tsx";

function recordingOf({ id, meta, world }: WorldEntry, { seed, actions }: Proof): Recording {
  const info = { worldId: id, worldName: meta.name, seed, depth: 0, unlocks: [] };
  const run = new Run(world, deal(world, info, DEFAULT_RUN_MODIFIERS));
  for (const action of actions) run.dispatch(action);
  return run.recording;
}

function Result({ result, entry }: { result: DailyResult; entry: WorldEntry }): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const text = shareText(result, entry.meta.name, `${location.origin}${location.pathname}?daily`);
  return (
    <>
      <p class="daily-result">{text}</p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => copy(text).then(setOutcome)}>
          Copy result
        </button>
        <small aria-live="polite">{outcome}</small>
      </div>
    </>
  );
}

/** One deal for everyone, offered only once a bot has won it. Installed worlds take no part. */
export function Daily({ date }: { date: string }): JSX.Element {
  const game = useGame();
  const entry = worldDataRegistry.get(dailyWorldId([...worldDataRegistry.keys()], date)) as WorldEntry;
  const job = useJob(
    "daily",
    useMemo(() => ({ world: entry.world, date }), [date]),
  );
  const proof = job.status === "done" ? job.result : null;
  const { profile, runs } = game.saves;
  const result = profile.daily?.date === date ? profile.daily : null;
  const begun = runs.main?.run.info.daily === date ? runs.main : undefined;
  return (
    <Page title="Daily run" class="narrow">
      <section class="panel daily" style={{ "--accent": entry.theme.colors.danger }}>
        <img src={worldPoster(entry)} alt="" />
        <p class="kicker">{date} · a new deal at midnight UTC</p>
        <h2>{entry.meta.name}</h2>
        <Facts facts={{ Streak: dailyStreak(profile.daily, date), "Best streak": profile.daily?.bestStreak ?? 0 }} />
        {result ? (
          <Result result={result} entry={entry} />
        ) : (
          <p>Everyone gets this same deal, with no Blessings. Only your first attempt counts toward your streak.</p>
        )}
        <p class="meter" role="status">
          {job.status === "working" ? (
            <>
              A bot is trying deal {job.progress ?? 1} <progress aria-label="Finding a deal that can be won" />
            </>
          ) : proof ? (
            "A bot that sees only what you see has won this deal."
          ) : (
            "No deal could be proved winnable, so none is offered. Check your connection."
          )}
        </p>
        {proof && (
          <div class="buttons">
            <button
              type="button"
              class={`button ${result ? "" : "primary"}`}
              onClick={() =>
                begun ? game.resume(begun) : game.request({ entry, seed: proof.seed, depth: 0, daily: date })
              }
            >
              {begun ? "Continue" : result ? "Play it again" : "Play"}
            </button>
            <button
              type="button"
              class="button"
              disabled={!result}
              onClick={() => game.go({ screen: "replay", entry, recording: recordingOf(entry, proof) })}
            >
              {result ? "Watch the bot win" : "Watch it after your attempt"}
            </button>
          </div>
        )}
      </section>
    </Page>
  );
}
