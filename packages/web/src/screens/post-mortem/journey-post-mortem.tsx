import { type JourneyReview, type Moments, momentsOf, NO_REVIEW, shareReviewed } from "@walkers-wake/bots";
import { pickSchema, stageOf, THE_WAKE, worldName } from "@walkers-wake/journey";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import * as z from "zod";
import { useGame } from "../../services/game.ts";
import type { PastJourney } from "../../services/journey/past.ts";
import { placeOfPastJourney } from "../../services/route/address.ts";
import { Page } from "../../ui/page.tsx";
import { useTitle } from "../../ui/use-title.ts";
import { CostlyChoices, EveryChoice } from "./choices.tsx";
import { Findings } from "./findings.tsx";
import { madeInJourney } from "./journey-moves.ts";
import { Meter } from "./meter.tsx";
import { deedsOf } from "./turns.ts";
import { talliesSchema, useReview } from "./use-review.ts";

const wins = z.array(z.boolean());
const rivals = z.array(z.object({ pick: pickSchema, promise: z.number(), wins }));
const reviewSchema = z.object({ picks: z.array(z.object({ wins, rivals })), turns: talliesSchema });

/** The share moves only as a doubt is settled, so this says what is being done meanwhile. */
function workOf(moments: Moments, { picks, turns }: JourneyReview): string {
  if (picks.length < moments.picks.length) return `Weighing choice ${picks.length + 1} of ${moments.picks.length}.`;
  const tries = [
    ...picks.flatMap(({ wins, rivals }) => [wins.length, ...rivals.map((rival) => rival.wins.length)]),
    ...turns.map(({ rounds }) => 2 * rounds),
  ].reduce((sum, count) => sum + count, 0);
  return tries > 0 ? `Tries so far: ${tries}.` : "Making the first tries.";
}

/** Where a Journey was won or lost: in a draft, at a Door, or in a turn of its last world. */
function JourneyPostMortem({ source, edition, journey }: PastJourney): JSX.Element {
  const game = useGame();
  const { atlas, strides, view } = journey;
  const moments = useMemo(() => momentsOf(atlas, strides), []);
  const turns = useMemo(
    () =>
      moments.turns.map(({ from, to, start }) => {
        const events = strides.slice(from, to + 1).flatMap((stride) => stride.events);
        const played = events.flatMap((event) => (event.type === "Played" ? event.events : []));
        return { turn: start.run?.turn ?? 0, deeds: deedsOf(stageOf(atlas, start).world, played) };
      }),
    [],
  );
  const review = useReview<"journeyReview">({
    about: [edition.hash, journey.log],
    schema: reviewSchema,
    nothing: NO_REVIEW,
    order: (from) => ({ name: "journeyReview", input: { atlas, moments, from } }),
    isWhole: (found) => shareReviewed(moments, found) === 1,
  });
  const { status, found } = review;
  const [done, isFinal] = [Math.floor(100 * shareReviewed(moments, found)), status === "done"];
  const last = view.route.at(-1)?.world ?? THE_WAKE;
  const isThrough = view.status === "won" || (view.status === "playing" && !view.run);
  const onOpen = (action = 0): void => game.go(placeOfPastJourney("replay", source, action));
  const choices = { atlas, picks: moments.picks, inquiries: found.picks, onOpen };
  useTitle("Post-mortem · Journey");
  return (
    <Page title="Post-mortem" class="review">
      <Meter review={review} name="Journey" label="Share of the tries made" value={done} max={100}>
        {done}% worked out
      </Meter>
      {status === "working" && (
        <p class="lead">
          A bot is playing on from your choices and your last turns. That takes several minutes, and far longer on a
          slow or busy device. The likeliest mistakes come first. <b>{workOf(moments, found)}</b>
        </p>
      )}
      {isFinal && moments.picks.length + turns.length === 0 && (
        <p class="lead">This Journey made no choice, and did not finish a turn.</p>
      )}
      {moments.picks.length > 0 && <CostlyChoices {...choices} isFinal={isFinal} />}
      {found.turns.length > 0 && (
        <Findings
          goal={last === THE_WAKE ? "winning in the Wake" : `getting through ${worldName(atlas, last)}`}
          {...{ turns, isFinal }}
          tallies={found.turns}
          outcome={isThrough ? "won" : view.status === "lost" ? "lost" : null}
          movesOf={(place) => {
            const { from, to } = moments.turns[place] as Moments["turns"][number];
            return madeInJourney(atlas, strides.slice(from, to + 1));
          }}
          onOpen={(place) => onOpen(moments.turns[place]?.from)}
        />
      )}
      {moments.picks.length > 0 && <EveryChoice {...choices} />}
    </Page>
  );
}

export async function loadJourneyPostMortem(past: PastJourney): Promise<() => JSX.Element> {
  return () => <JourneyPostMortem {...past} />;
}
