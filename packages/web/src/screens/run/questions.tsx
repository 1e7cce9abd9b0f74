import type { JSX } from "preact";
import { type Game, placeOfSaved, useGame } from "../../services/game.ts";
import { placeOfRun } from "../../services/route/address.ts";
import type { RunRequest } from "../../services/route/visit.ts";
import type { SavedRun } from "../../services/saves/saves.ts";
import { atDepth, describeRun } from "../../services/text/run-text.ts";
import { Question, WhichSeed } from "../../ui/question.tsx";
import { costOfAbandoning } from "./abandon.ts";
import { runNumber, type Wanted } from "./plan.ts";

type Props = Wanted & { readonly message?: string };

function start({ navigation }: Game, request: RunRequest): void {
  navigation.replace(placeOfRun(request), request);
}

/** A run is wanted while another is in progress. */
export function ConfirmRun({ entry, request, current, message }: Props & { current: SavedRun }): JSX.Element {
  const game = useGame();
  const { saves } = game;
  return (
    <Question
      title="Abandon your run in progress?"
      kicker={describeRun(current)}
      text={`Starting ${entry.meta.name} ends it. ${costOfAbandoning(current, saves.profile)}`}
      message={message}
    >
      <button type="button" class="button primary" onClick={() => game.redirect(placeOfSaved(current))}>
        Continue my run
      </button>
      <button type="button" class="button" onClick={() => start(game, { ...request, replaces: runNumber(saves) })}>
        Abandon and start
      </button>
    </Question>
  );
}

/** Back, Forward or a reload has come to the address of a run that never began. */
export function OfferRun({ entry, request }: Props): JSX.Element {
  const game = useGame();
  return (
    <Question
      title="Start this run?"
      kicker={atDepth(entry.meta.name, request.depth)}
      text={`It has not begun. Its seed is “${request.seed}”.`}
    >
      <button type="button" class="button primary" onClick={() => start(game, request)}>
        Play
      </button>
      <button type="button" class="button" onClick={() => game.go("title")}>
        Title screen
      </button>
    </Question>
  );
}

export function PickSeed({ entry, request, otherSeed, message }: Props & { otherSeed: string }): JSX.Element {
  const game = useGame();
  const onPick = (seed: string): void => start(game, { ...request, seed });
  return <WhichSeed kicker={entry.meta.name} message={message} seeds={[otherSeed, request.seed]} onPick={onPick} />;
}
