import { blamed, type Inquiry, type Moments, verdictOn } from "@walkers-wake/bots";
import { type Atlas, type Facts, WAKE_STAGE } from "@walkers-wake/journey";
import type { JSX } from "preact";
import { pickText } from "../../services/text/pick-text.ts";
import { MOST_MARKED, percent } from "./findings.tsx";

interface ChoicesProps {
  readonly atlas: Atlas;
  readonly picks: Moments["picks"];
  readonly inquiries: readonly Inquiry[];
  /** Opens the replay before that action. */
  onOpen(action: number): void;
}

type MadePick = Moments["picks"][number];

const KINDS = { deck: "Deck", scene: "Scene", offer: "Draft", rework: "Pack", door: "Route", enter: "" } as const;

const VERDICTS: Readonly<Record<ReturnType<typeof verdictOn>, string>> = {
  open: "Not yet settled.",
  agreed: "The bot would have done the same.",
  unproven: "No other choice did clearly better.",
  blamed: "Another choice did clearly better.",
};

function whereOf({ route, turns, question }: Facts, turn: number | undefined): string {
  const stage = route.length === WAKE_STAGE ? "the Wake" : `world ${route.length}`;
  if (question?.kind === "offer" && route.length > turns.length) return `In ${stage}, on turn ${turn}`;
  return route.length === 0 ? "Setting out" : `After ${stage}`;
}

function deedOf(atlas: Atlas, { before, pick }: MadePick): string {
  return `${whereOf(before, before.run?.turn)}, you chose to ${pickText(atlas, before, pick)}.`;
}

export function CostlyChoices(props: ChoicesProps & { readonly isFinal: boolean }): JSX.Element {
  const { atlas, picks, inquiries, isFinal, onOpen } = props;
  const marked = blamed(inquiries).slice(0, MOST_MARKED);
  return (
    <section class="panel" aria-label="The choices that cost most">
      <h2>The choices that cost most</h2>
      {marked.length === 0 && (
        <p>{isFinal ? "No draft or Door clearly lowered your chances." : "None stands out yet."}</p>
      )}
      <ul class="rows" aria-live="polite">
        {marked.map(({ place, better, tally }) => {
          const made = picks[place] as MadePick;
          const kind = KINDS[made.before.question?.kind ?? "enter"];
          return (
            <li key={place}>
              <span class="outcome lost">{kind}</span>
              <p>
                <b>{deedOf(atlas, made)}</b>
                {/* The shares change with each try, which a screen reader should not hear. */}
                <small aria-live="off">
                  From there the bot won {percent(tally.winsFromEnd, tally)}% of {tally.rounds} tries. Choosing to{" "}
                  {pickText(atlas, made.before, better)}, it won {percent(tally.winsFromStart, tally)}%.
                </small>
              </p>
              <button type="button" class="chip primary" onClick={() => onOpen(made.at)}>
                Open choice {place + 1}
              </button>
            </li>
          );
        })}
      </ul>
      <small>Only a large cost shows above the luck of the deal, so a small mistake goes unmarked.</small>
    </section>
  );
}

export function EveryChoice({ atlas, picks, inquiries, onOpen }: ChoicesProps): JSX.Element {
  return (
    <section class="panel" aria-label="Every choice">
      <h2>Every choice</h2>
      <ul class="rows">
        {picks.map((made, place) => (
          <li key={made.at}>
            <p>
              <b>{deedOf(atlas, made)}</b>
              <small>{VERDICTS[verdictOn(inquiries[place])]}</small>
            </p>
            <button type="button" class="chip" onClick={() => onOpen(made.at)}>
              Open choice {place + 1}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
