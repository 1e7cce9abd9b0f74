import type { ComponentChildren, JSX } from "preact";
import { type Game, placeOfSaved, useGame } from "../../services/game.ts";
import { placeOfRun } from "../../services/route/address.ts";
import type { RunRequest } from "../../services/route/visit.ts";
import { describeRun } from "../../services/saves/describe.ts";
import type { SavedRun } from "../../services/saves/saves.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { ONE_ACTION_A_PRESS } from "../../ui/guards.ts";
import { TitlePicture } from "../../ui/page.tsx";
import { costOfAbandoning } from "./abandon.ts";
import { runNumber, type Wanted } from "./plan.ts";

interface QuestionProps {
  readonly title: string;
  readonly kicker: string;
  /** What the player should know of the link before they answer. */
  readonly message?: string;
  readonly text: string;
  readonly children: ComponentChildren;
}

type Props = Wanted & Pick<QuestionProps, "message">;

function Question({ title, kicker, message, text, children }: QuestionProps): JSX.Element {
  const { navigation } = useGame();
  return (
    <main class="screen page" {...ONE_ACTION_A_PRESS}>
      <TitlePicture />
      <Dialog title={title} kicker={kicker} class="question" isScreen onClose={() => navigation.back()}>
        <p>{text}</p>
        <p>{message}</p>
        <footer>{children}</footer>
      </Dialog>
    </main>
  );
}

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
      kicker={`${entry.meta.name}${request.depth > 0 ? `, depth ${request.depth}` : ""}`}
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
  return (
    <Question
      title="Which seed was meant?"
      kicker={entry.meta.name}
      text="The link ends in punctuation, which may belong to the message that it came in. Each seed deals its own run."
      message={message}
    >
      {[otherSeed, request.seed].map((seed, index) => (
        <button
          key={seed}
          type="button"
          class={`button seed ${index === 0 ? "primary" : ""}`}
          onClick={() => start(game, { ...request, seed })}
        >
          {seed}
        </button>
      ))}
    </Question>
  );
}
