import type { ComponentChildren, JSX } from "preact";
import { useGame } from "../services/game.ts";
import { Dialog } from "./dialog.tsx";
import { ONE_ACTION_A_PRESS } from "./guards.ts";
import { TitlePicture } from "./page.tsx";

interface QuestionProps {
  readonly title: string;
  readonly kicker: string;
  /** What the player should know of the link before they answer. */
  readonly message?: string;
  readonly text: string;
  readonly children: ComponentChildren;
}

/** A screen that asks before a run or a Journey starts. */
export function Question({ title, kicker, message, text, children }: QuestionProps): JSX.Element {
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

interface SeedsProps extends Pick<QuestionProps, "kicker" | "message"> {
  /** The likelier first. */
  readonly seeds: readonly string[];
  onPick(seed: string): void;
}

export function WhichSeed({ kicker, message, seeds, onPick }: SeedsProps): JSX.Element {
  return (
    <Question
      title="Which seed was meant?"
      kicker={kicker}
      text="The link ends in punctuation, which may belong to the message that it came in. Each seed deals its own run."
      message={message}
    >
      {seeds.map((seed, index) => (
        <button
          key={seed}
          type="button"
          class={`button seed ${index === 0 ? "primary" : ""}`}
          onClick={() => onPick(seed)}
        >
          {seed}
        </button>
      ))}
    </Question>
  );
}
