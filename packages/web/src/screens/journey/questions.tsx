import type { JSX } from "preact";
import { type Game, useGame } from "../../services/game.ts";
import type { SavedJourney } from "../../services/journey/journeys.ts";
import { describeJourney } from "../../services/journey/suspend.ts";
import { placeOfJourney } from "../../services/route/address.ts";
import type { JourneyRequest } from "../../services/route/visit.ts";
import { Button } from "../../ui/button.tsx";
import { Question, WhichSeed } from "../../ui/question.tsx";
import { costOfLeaving } from "./abandon.ts";

interface Props {
  readonly request: JourneyRequest;
  readonly message?: string;
}

function start({ navigation }: Game, request: JourneyRequest): void {
  navigation.replace(placeOfJourney(request), request);
}

/** A Journey is wanted while another is in progress. */
export function ConfirmJourney({ request, current, message }: Props & { current: SavedJourney }): JSX.Element {
  const game = useGame();
  const { atlas, view, outset } = current.journey;
  return (
    <Question
      title="Abandon your Journey in progress?"
      kicker={describeJourney(atlas, view)}
      text={`Starting another ends it. ${costOfLeaving(current, game.saves.profile)}`}
      message={message}
    >
      <Button primary onClick={() => game.redirect("journey=current")}>
        Continue my Journey
      </Button>
      <Button onClick={() => start(game, { ...request, replaces: outset.seed })}>Abandon and start</Button>
    </Question>
  );
}

/** Back, Forward or a reload has come to the address of a Journey that is not in progress. */
export function OfferJourney({ request }: Props): JSX.Element {
  const game = useGame();
  return (
    <Question
      title="Start this Journey?"
      kicker={`Depth ${request.depth}`}
      text={`It has not begun. Its seed is “${request.seed}”.`}
    >
      <Button primary onClick={() => start(game, request)}>
        Set out
      </Button>
      <Button onClick={() => game.go("title")}>Title screen</Button>
    </Question>
  );
}

export function PickSeed({ request, otherSeed, message }: Props & { otherSeed: string }): JSX.Element {
  const game = useGame();
  const onPick = (seed: string): void => start(game, { ...request, seed });
  return <WhichSeed kicker="The Journey" message={message} seeds={[otherSeed, request.seed]} onPick={onPick} />;
}
