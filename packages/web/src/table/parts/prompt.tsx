import { type CardId, formatLine, joinLines, type Line, line, previewPhrases, stopped } from "@walkers-wake/engine";
import { fitsIn, type Layout, LEGIBLE } from "@walkers-wake/renderer-pixi";
import type { ComponentChildren, JSX } from "preact";
import { andMoreText, clearsText, endTurnText } from "../../services/text/move-text.ts";
import { RichText } from "../../ui/rich-text.tsx";
import { aftermathOf } from "../controls/aftermath.ts";
import { barLines, gathered } from "../controls/bar.ts";
import type { Controls } from "../controls/controls.ts";
import { isApart, type Move } from "../controls/move.ts";
import { moveInHand, type Note, phrasesOf } from "../controls/wording.ts";
import { HintLine } from "../hint/hint-line.tsx";
import { advisedPicks, type Hint } from "../hint/use-hint.ts";
import { Branches } from "./branches.tsx";
import type { Forecast } from "./forecast.ts";
import { isWhole } from "./notes.tsx";
import { place } from "./place.tsx";
import type { Tips } from "./tips.ts";
import { useFit } from "./use-fit.ts";

interface PromptProps {
  readonly layout: Layout;
  readonly controls: Controls;
  readonly notes: ReadonlyMap<CardId, Note>;
  readonly forecast: Forecast | null;
  readonly tips: Tips;
  readonly hint: Hint;
  /** Whether the canvas has yet to come to this turn. Only a question or a refusal is then said. */
  readonly isEarly: boolean;
  /** The buttons, where the bar has room for them. */
  readonly children: ComponentChildren;
}

/** The share of the bar that its buttons leave, and how much is said of each card where all will not fit. */
const [TEXT_SHARE, BRIEF_PHRASES] = [0.75, 2];

/** What the notes have no room for, unless the bar has said it of the move in hand. */
function overflowOf({ controls, notes, layout }: PromptProps): Line[] {
  const told = JSON.stringify(moveInHand(controls)?.actions);
  const { targets } = controls;
  // A card that only goes on to ask about the selected hazard has said all with its verdict.
  const isToldByVerdict = ({ aim, foreseen }: Move): boolean =>
    aim !== null && foreseen !== null && previewPhrases(foreseen).length === 0;
  const cut = [...notes].filter(([cardId, note]) => {
    const move = targets.get(cardId);
    return !isWhole(note, cardId, layout) && JSON.stringify(move?.actions) !== told && !(move && isToldByVerdict(move));
  });
  const saying = (most: number): Line[] =>
    gathered(
      controls,
      cut.map(([cardId, { details, mood }]) => {
        const move = targets.get(cardId);
        const phrases = move?.foreseen ? [...aftermathOf(controls.foresight, move), ...phrasesOf(controls, move)] : [];
        // The weightiest phrases come first, and pointing at the card gives them all.
        const said = phrases.length > most ? andMoreText(phrases.slice(0, most)) : details;
        return [cardId, mood === "clears" && said.length > 0 ? clearsText(said) : said];
      }),
    );
  const room = { width: layout.prompt.width * TEXT_SHARE, height: layout.prompt.height - 8 };
  for (const most of [Number.POSITIVE_INFINITY, BRIEF_PHRASES]) {
    const lines = saying(most);
    if (fitsIn(joinLines([...barLines(controls), ...lines], ". "), room, LEGIBLE)) return lines;
  }
  return saying(1);
}

/** What stands here while the player has begun nothing, the most pressing first. The least gives way to a hint or a warning. */
function idleLines({ forecast, tips, hint }: PromptProps): Line[] {
  const { warning, news, fired, advice } = tips;
  const ending = forecast?.brief && endTurnText(forecast.phrases);
  const rest = hint.status === "unasked" ? [news, warning ? null : fired, advice] : [];
  return [warning, ending, ...rest].flatMap((text) => (text ? [line`${text}`] : []));
}

/** The bar: what the game is asking, what a move would do, or why it cannot be made. */
export function Prompt(props: PromptProps): JSX.Element {
  const { layout, controls, hint, isEarly, children } = props;
  const text = useFit<HTMLDivElement>(layout);
  const { choice } = controls.run.position.view;
  const begun = [...barLines(controls), ...overflowOf(props)];
  const isSilent = isEarly && !choice && controls.message === null;
  const lines = isSilent ? [] : begun.length > 0 ? begun : idleLines(props);
  const hasBranches = controls.branches.size > 0 && !(choice && isApart(choice));
  const isHinted = hint.status !== "unasked";
  const mood = controls.message !== null && choice ? "nudged" : isHinted ? "advice" : choice ? "" : "remark";
  return (
    <div class="prompt" role="status" style={place(layout.prompt)}>
      {(lines.length > 0 || isHinted) && (
        <div class={`prompt-bar ${mood}`}>
          <div ref={text} class={`prompt-text ${hasBranches ? "forked" : ""}`}>
            <p>
              {isHinted && <HintLine hint={hint} />}
              {lines.map((spans, at) => (
                <span key={formatLine(spans)} class="said">
                  {(at > 0 || isHinted) && " "}
                  <RichText spans={lines.length > 1 || isHinted ? stopped(spans) : spans} />
                </span>
              ))}
            </p>
            {hasBranches && <Branches controls={controls} advised={advisedPicks(hint)} />}
          </div>
          {children}
        </div>
      )}
    </div>
  );
}
