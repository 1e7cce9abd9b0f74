import {
  type Action,
  askerOf,
  branchText,
  type CardId,
  choicePrompt,
  formatLine,
  isEcho,
  type Line,
  line,
} from "@walkers-wake/engine";
import { byNextTurnText, ofCardsText, questionText, skipText, undiscardedText } from "../../services/text/move-text.ts";
import type { Controls } from "./controls.ts";
import { askedAfter, isApart, type Move } from "./move.ts";
import { consequences, describe, moveInHand } from "./wording.ts";

/** What is said of several cards, with those of which the same is said named together. */
export function gathered(controls: Controls, said: Iterable<readonly [CardId, Line]>): Line[] {
  const groups = new Map<string, { names: Set<string | null>; text: Line }>();
  for (const [cardId, text] of said) {
    const group = groups.get(formatLine(text)) ?? { names: new Set(), text };
    group.names.add(controls.card(cardId)?.templateId ?? null);
    if (text.length > 0) groups.set(formatLine(text), group);
  }
  return [...groups.values()].map(({ names, text }) => ofCardsText([...names], text));
}

function isAmong(phrases: readonly Line[], phrase: Line): boolean {
  return phrases.map(formatLine).includes(formatLine(phrase));
}

/** What follows whichever branch of the pending choice is taken, and so is the price of none. */
export function sharedPhrases(controls: Controls): Line[] {
  const [first = [], ...others] = [...controls.branches.values()].map((move) => consequences(controls, move, 0));
  return others.length > 0 ? first.filter((phrase) => others.every((each) => isAmong(each, phrase))) : [];
}

/** One way to go in an either/or choice: what the card says, and what that would do now. */
export function branchWording(controls: Controls, branch: number, move: Move): [text: Line, outcome: Line] {
  const isSelected = move.actions[0]?.type === "PlayCard";
  const lead = isSelected ? controls.move(move.actions[0] as Action).actions : [];
  const choice = askedAfter(controls.foresight, lead);
  const { outlooks = [], hit, isWasted, isPartial } = controls.foresight.of(move.actions, lead.length) ?? {};
  // To gain a card, or to be asked for a target, is no more than the branch's own words say.
  const isPlain = !hit && !isWasted && !isPartial && outlooks.every(({ kind }) => kind === "gained");
  const text = choice ? branchText(controls.run.world, choice, branch) : [];
  if (choice && isApart(choice)) {
    const shared = sharedPhrases(controls);
    const outcome = describe(controls, move, 0, (phrase) => isAmong(shared, phrase) || isEcho(text, phrase));
    // These figures take in the rest of the turn's end, and are not the branch's price.
    const isNet = controls.foresight.view.betweenTurns && outcome.length > 0 && !isWasted;
    return [text, isNet ? byNextTurnText(outcome) : outcome];
  }
  return [
    text,
    isPlain && move.foreseen && move.actions.length === lead.length + 1 ? [] : describe(controls, move, lead.length),
  ];
}

function questionLines(controls: Controls): Line[] {
  const { choice } = controls.run.position.view;
  if (!choice) return [];
  const inHand = moveInHand(controls);
  // A hazard has a note of its own.
  const picks = [...controls.targets].filter(([cardId]) => choice.kind === "card" && !controls.isHazard(cardId));
  const outcomes = picks.map(([cardId, move]) => [cardId, describe(controls, move)] as const);
  const isAlike = new Set(outcomes.map(([, text]) => formatLine(text))).size === 1;
  const then = inHand ? describe(controls, inHand) : isAlike ? (outcomes[0]?.[1] ?? []) : [];
  const prompt = choicePrompt(controls.run.world, choice);
  const asker = choice.cause.kind === "card" || choice.offer ? null : askerOf(choice);
  const skipped = choice.min === 0 && !inHand && !choice.offer ? describe(controls, controls.answering([])) : [];
  return [
    questionText(asker, prompt, then),
    ...(isAlike ? [] : gathered(controls, outcomes)),
    ...(skipped.length > 0 ? [skipText(skipped)] : []),
  ];
}

/** What the bar says of the player's doings: what the game asks, what a move would do, or why it cannot be made. */
export function barLines(controls: Controls): Line[] {
  const { view } = controls.run.position;
  const { message, subject, quarry, held, pointed } = controls;
  const said = message === null ? [] : [line`${message}`];
  if (view.choice) return [...said, ...questionLines(controls)];
  const inHand = moveInHand(controls);
  if (message !== null || !subject || !inHand || view.status !== "playing") return said;
  // To point at a hazard, as one does to hit it, is not to try to discard it.
  if (controls.isHazard(subject.id) && controls.explain(inHand) !== null)
    return subject.id === controls.selected ? [undiscardedText(subject, view.discardsLeft)] : [];
  const aimedAt = held && controls.isHazard(pointed) ? controls.card(pointed) : quarry;
  const missed = aimedAt && !controls.isHazard(subject.id) ? controls.whyMissed(subject.id, aimedAt) : null;
  return [missed ? line`${missed}` : describe(controls, inHand)];
}
