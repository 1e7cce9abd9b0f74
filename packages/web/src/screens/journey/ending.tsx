import { counted } from "@walkers-wake/engine";
import { THE_WAKE } from "@walkers-wake/journey";
import { type FinishedJourney, JOURNEY_FEATS, type JourneyRecord } from "@walkers-wake/progression";
import { FEAT_CATALOG } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import { countJourney } from "../../services/journey/counting.ts";
import { Journeys, type SavedJourney } from "../../services/journey/journeys.ts";
import { holdJourney, type PastJourney } from "../../services/journey/past.ts";
import { ENDING, entryOf, journeyPicture } from "../../services/journey/scenery.ts";
import { worldPicture } from "../../services/pictures.ts";
import { atDepth } from "../../services/text/run-text.ts";
import { Atmosphere } from "../../table/canvas/ambience.tsx";
import { Names, useCards } from "../../table/journey/cards.tsx";
import { Route } from "../../table/journey/route.tsx";
import { Spread } from "../../table/journey/spread.tsx";
import { Button } from "../../ui/button.tsx";
import { Earnings } from "../../ui/earnings.tsx";
import { PacksOn } from "../../ui/packs-on.tsx";
import { Facts, TitlePicture } from "../../ui/page.tsx";
import { JourneyPostMortemButton, WatchJourneyButton } from "../../ui/past-run.tsx";
import { ShareJourneyButton } from "../../ui/share-journey.tsx";
import { useTitle } from "../../ui/use-title.ts";
import { Step, Wayside } from "./step.tsx";

interface SummaryProps extends Partial<Pick<FinishedJourney, "newWares" | "newDepth">> {
  readonly record: JourneyRecord;
  readonly isPractice?: boolean;
  /** Absent if its replay cannot be read. */
  readonly past?: PastJourney;
}

function causeOf({ outcome, lostTo, route, hp }: JourneyRecord): string {
  const place = route.at(-1)?.name;
  if (outcome === "won") return `You broke the last Mask with ${hp} HP left.`;
  if (outcome === "abandoned") return `You left it after ${counted(route.length, "Door")}.`;
  if (lostTo === "hp") return `You lost your last HP in ${place}.`;
  return lostTo === "overrun" ? `You were overrun in ${place}.` : `You lost your last HP to ${lostTo}, in ${place}.`;
}

/** How a Journey ended, with its route, its last Pack and what it earned. */
export function Summary({ record, newWares = [], newDepth, isPractice, past }: SummaryProps): JSX.Element {
  const game = useGame();
  const { edition, atlas } = useCards();
  const { outcome, route, depth, seed, mods = [], hints, daily } = record;
  const last = entryOf(edition, route.at(-1)?.world ?? THE_WAKE);
  const isWon = outcome === "won";
  const title = { won: "The Walker is undone", lost: "The Journey is lost", abandoned: "Journey abandoned" }[outcome];
  const lines = { won: [last.meta.victory, ...ENDING.lines], lost: [last.meta.defeat], abandoned: [] }[outcome];
  const deck = atlas.rules.decks[record.deck]?.name ?? record.deck;
  useTitle(title);
  const buttons = (
    <>
      <Button primary onClick={() => game.go("journey")}>
        New Journey
      </Button>
      {!isWon && !isPractice && !daily && (
        <Button onClick={() => game.setOut({ seed, depth, mods: [...mods] })}>Retry</Button>
      )}
      {daily && !isPractice && <Button onClick={() => game.go("daily")}>Daily result</Button>}
      <Button onClick={() => game.go("destiny")}>Destiny</Button>
      <Button onClick={() => game.go("title")}>Title screen</Button>
    </>
  );
  return (
    <Wayside class={`ending ${outcome}`}>
      <TitlePicture src={isWon ? journeyPicture(atlas, "ending") : worldPicture(last, last.theme.backdropKey)} />
      {isWon && <Atmosphere theme={ENDING.theme} danger={0} />}
      <Step title={title} kicker={atDepth(deck, depth)} buttons={buttons}>
        <div class="epilogue">
          {lines.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </div>
        <section class="panel" aria-label="Summary">
          <p class="summary-cause">{causeOf(record)}</p>
          <Route route={route} turns={record.turnsByStage} lostAt={record.lostAt} />
          <Facts
            facts={{
              ...{ Turns: record.turns, "Max HP": record.maxHp, Cards: record.pack.length },
              ...{ Keepsakes: record.keepsakes.length, ...(hints ? { Hints: hints } : {}) },
            }}
          />
          <PacksOn packs={record.packs} isFinal />
          {isPractice ? (
            <p>This was practice, so it earns nothing.</p>
          ) : (
            !record.packs && (
              <Earnings
                earned={[...JOURNEY_FEATS, ...FEAT_CATALOG].filter(({ id }) => record.feats.includes(id))}
                opened={newDepth ?? undefined}
              />
            )
          )}
          <Names label="Unlocked for later Journeys" ids={newWares} />
          <p class="summary-seed">
            Seed <code>{seed}</code>
          </p>
          {past && (
            <div class="buttons">
              <WatchJourneyButton source={past.source} />
              <JourneyPostMortemButton source={past.source} />
              <ShareJourneyButton past={past} />
            </div>
          )}
        </section>
        <h2>What you carried</h2>
        <Spread ids={[...record.pack, ...record.keepsakes]} reserved={-600} widest={165} />
      </Step>
    </Wayside>
  );
}

/** Records a Journey that is over, and gives its summary an address. */
export function Ending({ saved }: { saved: SavedJourney }): JSX.Element | null {
  const game = useGame();
  const { saves, navigation } = game;
  const [summary, setSummary] = useState<SummaryProps | null>(null);
  useEffect(() => {
    const { screen } = navigation.visit;
    const finishing = Journeys.of(saves).finish(saved);
    finishing.then((finished) => {
      if (navigation.visit.screen !== screen) return;
      const record = finished?.record ?? countJourney(saves.profile, saved.edition, saved.journey)?.record;
      if (finished) navigation.amend(`journey=${finished.record.id}`);
      const { edition, journey } = saved;
      if (finished) setSummary({ ...finished, past: { source: String(finished.record.id), edition, journey } });
      else if (record) setSummary({ record, isPractice: true, past: holdJourney(edition, journey) });
      else game.redirect("title", "A world looped, so this Journey was stopped, and counts for nothing.");
    });
  }, []);
  return summary && <Summary {...summary} />;
}
