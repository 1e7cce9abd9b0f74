import type { Proof } from "@walkers-wake/bots";
import { type DailyResult, dailyStreak } from "@walkers-wake/progression";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dailyEntry, dailyProof } from "../../services/coach/daily-win.ts";
import { shareText } from "../../services/daily.ts";
import { useGame } from "../../services/game.ts";
import { worldPoster } from "../../services/pictures.ts";
import { placeOfRecording } from "../../services/route/address.ts";
import { copy } from "../../ui/copy.ts";
import { Trouble } from "../../ui/failure.tsx";
import { Facts, Page } from "../../ui/page.tsx";
import { useToday } from "./use-today.ts";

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

/** One deal for everyone, offered only once a bot has won it. */
function Day({ date }: { date: string }): JSX.Element {
  const game = useGame();
  const entry = dailyEntry(date);
  /** The number of the deal that is being tried, until one is won. */
  const [search, setSearch] = useState<number | Proof | "failed">(1);
  const hasFailed = search === "failed";
  useEffect(() => {
    if (hasFailed) return;
    const wanted = new AbortController();
    dailyProof(date, setSearch, wanted.signal).then(setSearch, () => setSearch("failed"));
    return () => wanted.abort();
  }, [hasFailed]);
  const proof = typeof search === "object" ? search : null;
  const { profile, runs } = game.saves;
  const result = profile.daily?.date === date ? profile.daily : null;
  const begun = runs.main?.run.info.daily === date ? runs.main : undefined;
  return (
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
      {hasFailed ? (
        <Trouble
          message="No deal could be proved winnable, so none is offered. Check your connection."
          onRetry={() => setSearch(1)}
        />
      ) : (
        <p class="meter" role="status">
          {proof ? (
            "A bot that sees only what you see has won this deal."
          ) : (
            <>
              A bot is trying deal {search} <progress aria-label="Finding a deal that can be won" />
            </>
          )}
        </p>
      )}
      {proof && (
        <div class="buttons">
          <button
            type="button"
            class={`button ${result ? "" : "primary"}`}
            onClick={() =>
              begun ? game.resume(begun) : game.request({ worldId: entry.id, seed: proof.seed, depth: 0, daily: date })
            }
          >
            {begun ? "Continue" : result ? "Play it again" : "Play"}
          </button>
          <button
            type="button"
            class="button"
            disabled={!result}
            onClick={() => game.go(placeOfRecording("replay", `daily-${date}`))}
          >
            {result ? "Watch the bot win" : "Watch it after your attempt"}
          </button>
        </div>
      )}
    </section>
  );
}

export function Daily(): JSX.Element {
  const date = useToday();
  const latest = useGame().saves.profile.daily;
  return (
    <Page title="Daily run" class="narrow">
      <Day key={date} date={date} />
      {latest && latest.date < date && (
        <section class="panel daily">
          <h2>Your last daily run</h2>
          <Result result={latest} entry={dailyEntry(latest.date)} />
        </section>
      )}
    </Page>
  );
}
