import {
  COMMON_WORDS,
  type Definition,
  HAND_SIZE,
  type Line,
  line,
  powersText,
  type RunModifiers,
  term,
  worldGlossary,
} from "@walkers-wake/engine";
import { modifiersText } from "@walkers-wake/progression";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { OVERRUN_RULE } from "../services/text/overrun.ts";
import { CloseFooter, Dialog, Scroller } from "./dialog.tsx";
import { JOURNEY_WORDS } from "./journey-words.ts";
import { Glossary, Points } from "./rich-text.tsx";

const HOW_TO_WIN: readonly Line[] = [
  line`Last through three acts of ${term("hazard", "hazards")}. Then clear or discard The Walker, and clear the ${term("door", "Door")}.`,
  line`You lose at ${term("hp", "0 HP")}, or by overrun. ${OVERRUN_RULE}`,
];

const A_JOURNEY = line`Cross three worlds with one deck, and then beat The Walker in the Wake. Each Door has a stop on the way to it, where ${term("hp", "max HP")} is what you pay with.`;

const A_TURN: readonly Line[] = [
  line`Play as many cards as you can pay for. You gain ${term("energy", "1 Energy")} a turn, and keep what you do not spend.`,
  line`Deal ${term("progress", "Progress")} equal to a hazard’s cost to clear it. Progress is lost when the turn ends.`,
  line`You may ${term("discard", "discard")} one hazard a turn, and take its penalty.`,
  line`Your hand refills to ${HAND_SIZE}, hazards included: each one that you leave costs you a card.`,
];

const WORDS: readonly Definition[] = [
  ...COMMON_WORDS,
  ["Obstructed, Slow", "Tags that do nothing themselves. Some cards hit them harder."],
];

const CONTROLS: readonly Definition[] = [
  [
    "Mouse",
    "Point at a card to see what it will do. Click or drag it to play it, or click a hazard first. Right-click inspects.",
  ],
  [
    "Touch",
    "Tap a card or a hazard to see what can be done, and then its partner, or the card again. You can also drag. A long press inspects.",
  ],
  [
    "Keyboard",
    "Arrows or Tab move, and Enter presses. 1 to 0 play or pick a card. D discards, I inspects, K lists keepsakes, P shows a Journey’s Pack, C confirms, E ends the turn, H hints, U undoes and Esc cancels.",
  ],
  [
    "Gamepad",
    "The stick or pad moves. A presses, B cancels, X discards, Y inspects, LB undoes, LT hints and RB ends the turn.",
  ],
];

export function Help({
  entry,
  modifiers = {},
  isJourney = !entry,
  onClose,
}: {
  entry?: WorldEntry;
  modifiers?: Partial<RunModifiers>;
  isJourney?: boolean;
  onClose(): void;
}): JSX.Element {
  const changes = modifiersText(modifiers);
  const words = entry ? worldGlossary(entry.world) : [];
  return (
    <Dialog title="How to play" class="help" onClose={onClose}>
      <Scroller label="Rules and controls" class="help-columns">
        <section>
          <h3>{entry?.world.hasNoDoor ? "How to lose" : "How to win"}</h3>
          <Points lines={HOW_TO_WIN.slice(entry?.world.hasNoDoor ? 1 : 0)} />
          <h3>A turn</h3>
          <Points lines={A_TURN} />
          {changes.length > 0 && (
            <>
              <h3>But in this run</h3>
              <Points lines={changes} />
            </>
          )}
        </section>
        {entry && (
          <section>
            <h3>{entry.meta.name}</h3>
            <Points lines={entry.meta.help.map((text) => [{ text }])} />
            <Points lines={powersText(entry.world, entry.world.rules ?? {})} />
            {words.length > 0 && <Glossary words={words} />}
          </section>
        )}
        {isJourney && (
          <section>
            <h3>The Journey</h3>
            <Points lines={[A_JOURNEY]} />
            <Glossary words={Object.entries(JOURNEY_WORDS)} />
          </section>
        )}
        <section>
          <h3>Words on cards</h3>
          <Glossary words={WORDS} />
        </section>
        <section>
          <h3>Controls</h3>
          <Glossary words={CONTROLS} />
        </section>
      </Scroller>
      <CloseFooter onClose={onClose} />
    </Dialog>
  );
}
