import { type DailyResult, dailyStreak } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Watcher } from "../../services/coach/prove.ts";
import { type DailyKind, shareText } from "../../services/daily.ts";
import { useGame } from "../../services/game.ts";
import type { Place } from "../../services/route/address.ts";
import { Button } from "../../ui/button.tsx";
import { copy } from "../../ui/copy.ts";
import { Trouble } from "../../ui/failure.tsx";
import { Facts } from "../../ui/page.tsx";

/** One of the day's two deals. */
export interface Challenge {
  readonly kind: DailyKind;
  readonly picture: string | undefined;
  readonly accent: string;
  readonly terms: string;
  /** The first attempt at the latest day that was tried. */
  readonly latest: DailyResult | null;
  /** Where the day's deal is being played, if it is. */
  readonly begun: Place | undefined;
  readonly win: Place;
  nameOn(date: string): string;
  prove(watcher: Watcher): Promise<{ readonly seed: string }>;
  start(seed: string): void;
}

function Result({ result, challenge }: { result: DailyResult; challenge: Challenge }): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const address = `${location.origin}${location.pathname}?daily`;
  const text = shareText(result, challenge.nameOn(result.date), address, challenge.kind);
  return (
    <>
      <p class="daily-result">{text}</p>
      <div class="buttons">
        <Button primary onClick={() => copy(text).then(setOutcome)}>
          Copy result
        </Button>
        <small aria-live="polite">{outcome}</small>
      </div>
    </>
  );
}

/** One deal for everyone, offered only once a bot has won it. */
export function Day({ date, challenge }: { date: string; challenge: Challenge }): JSX.Element {
  const game = useGame();
  const { kind, latest, begun } = challenge;
  /** The number of the deal that is being tried, until one is won. */
  const [search, setSearch] = useState<number | { readonly seed: string } | "failed">(1);
  const hasFailed = search === "failed";
  useEffect(() => {
    if (hasFailed) return;
    const wanted = new AbortController();
    challenge.prove({ onDeal: setSearch, signal: wanted.signal }).then(setSearch, () => setSearch("failed"));
    return () => wanted.abort();
  }, [hasFailed]);
  const proof = typeof search === "object" ? search : null;
  const result = latest?.date === date ? latest : null;
  return (
    <div>
      <section class="panel daily" aria-label={`Daily ${kind}`} style={{ "--accent": challenge.accent }}>
        <img src={challenge.picture} alt="" />
        <p class="kicker">Daily {kind}</p>
        <h2>{challenge.nameOn(date)}</h2>
        <Facts facts={{ Streak: dailyStreak(latest, date), "Best streak": latest?.bestStreak ?? 0 }} />
        {result ? (
          <Result {...{ result, challenge }} />
        ) : (
          <p>{challenge.terms} Only your first attempt counts toward your streak.</p>
        )}
        {hasFailed ? (
          <Trouble
            message="No deal could be proved winnable, so none is offered. Check your connection."
            onRetry={() => setSearch(1)}
          />
        ) : (
          <p class="meter" role="status">
            {proof ? (
              `A bot that sees only what you see has won this ${kind === "run" ? "deal" : kind}.`
            ) : (
              <>
                A bot is trying deal {search} <progress aria-label={`Finding a ${kind} that can be won`} />
                {kind === "Journey" && <small>It plays each deal to the end, which can take a minute or more.</small>}
              </>
            )}
          </p>
        )}
        {(proof || begun) && (
          <div class="buttons">
            <Button primary={!result} onClick={() => (begun ? game.go(begun) : proof && challenge.start(proof.seed))}>
              {begun ? "Continue" : kind === "run" ? "Play" : "Set out"}
              {result && !begun && (kind === "run" ? " it again" : " again")}
            </Button>
            <Button disabled={!result || !proof} onClick={() => game.go(challenge.win)}>
              {result ? "Watch the bot win" : "Watch it after your attempt"}
            </Button>
          </div>
        )}
      </section>
      {latest && latest.date < date && (
        <section class="panel daily" aria-label={`Your last daily ${kind}`}>
          <h2>Your last daily {kind}</h2>
          <Result result={latest} challenge={challenge} />
        </section>
      )}
    </div>
  );
}
