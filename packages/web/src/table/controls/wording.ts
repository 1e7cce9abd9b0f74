import {
  type CardId,
  capital,
  choiceClause,
  choiceVerb,
  formatLine,
  hitClause,
  joinLines,
  type Line,
  line,
  previewPhrases,
} from "@walkers-wake/engine";
import { blowText, laterHitText, moveText, UNFORESEEN, withQuestion } from "../../services/text/move-text.ts";
import { aftermathOf } from "./aftermath.ts";
import { type Controls, play } from "./controls.ts";
import { askedAfter, isInHand, type Move, routeTo } from "./move.ts";

/** What a move would do to one card, said beside that card. */
export interface Note {
  /** A word or two, for which there is always room. */
  readonly verdict: Line;
  /** What follows. Where it does not fit beside the card, it goes to the bar. */
  readonly details: Line;
  readonly mood: "fatal" | "clears" | "plain";
}

/** What is foreseen of a move, or of a part of it, but for what the verdict on its hazard says. */
export function phrasesOf(controls: Controls, move: Move, foreseen = move.foreseen): Line[] {
  if (!foreseen) return [UNFORESEEN];
  const hazard = move.aim === null ? hazardOf(controls, move) : undefined;
  return previewPhrases({ ...foreseen, hit: foreseen.hits.find(({ card }) => card.id === hazard) ?? foreseen.hit });
}

/** A later hit that has only one hazard to go to is made with the move, and its verdict has no other place. */
function followUp(controls: Controls, move: Move): Line[] {
  const hit = move.foreseen?.hit;
  const isLater = move.actions.filter(({ type }) => type === "Choose").length > 1;
  const first = controls.card(hazardOf(controls, move));
  if (!hit || hit.short === 0 || !isLater || hit.card.id === first?.id) return [];
  return [laterHitText(hit, first?.templateId === hit.card.templateId)];
}

/** What a move does from one of its actions on, and the choice that it ends at. */
export function consequences(controls: Controls, move: Move, from: number): Line[] {
  const [{ foresight, run }, { actions, foreseen }] = [controls, move];
  // A card's cost is told apart from what its target pays back, so that neither hides the other.
  const isSplit = from === 0 && actions.length > 1 && actions[0]?.type === "PlayCard";
  const parts = isSplit ? [foresight.of(actions.slice(0, 1)), foresight.of(actions, 1)] : [foresight.of(actions, from)];
  const phrases = [
    ...parts.flatMap((part) => phrasesOf(controls, move, part)),
    ...followUp(controls, move),
    ...aftermathOf(foresight, move),
  ];
  const asks = foreseen?.asks?.kind === "boon" ? null : foreseen?.asks;
  return asks ? withQuestion(phrases, choiceClause(run.world, asks)) : phrases;
}

/** How many of a move's phrases tell only what it costs. */
function costOf({ foresight }: Controls, { actions }: Move): number {
  const [outlook] = foresight.of(actions.slice(0, 1))?.outlooks ?? [];
  return outlook?.kind === "counter" && outlook.detail === "energy" && outlook.max < 0 ? 1 : 0;
}

/** The cards in hand that each of a move's answers picks. */
function picksOf(controls: Controls, { actions }: Move): (readonly CardId[])[] {
  return actions.flatMap((action, place) =>
    action.type === "Choose" && isInHand(askedAfter(controls.foresight, actions.slice(0, place))?.kind)
      ? [action.picks]
      : [],
  );
}

/** The hazard that a move is aimed at, or picks. */
function hazardOf(controls: Controls, move: Move): CardId | undefined {
  return (
    move.aim ??
    picksOf(controls, move)
      .flat()
      .find((pick) => controls.isHazard(pick))
  );
}

/** How a hazard fares, as a clause: by how much it is left short or, if it is not hit, the verb of the choice that picks it. */
function verdictOn(
  { foresight, run }: Controls,
  { actions, aim }: Move,
  hazard: CardId,
): Pick<Note, "verdict" | "mood"> {
  const route = (aim === null ? null : routeTo(foresight, actions, aim)) ?? actions;
  const { hits = [], loses = "never" } = foresight.of(route) ?? {};
  const hit = hits.find(({ card }) => card.id === hazard);
  const asked = askedAfter(foresight, route.slice(0, -1));
  const verdict = hit ? hitClause(hit) : asked ? choiceVerb(run.world, asked) : [];
  return { verdict, mood: loses !== "never" ? "fatal" : hit?.short === 0 ? "clears" : "plain" };
}

function noteOn(controls: Controls, move: Move, hazard: CardId, details: Line): Note {
  const { verdict, mood } = verdictOn(controls, move, hazard);
  return { verdict: capital(verdict), mood, details };
}

/** "Door (2 short)", with every hazard that is picked along with it. */
function blowOn(controls: Controls, move: Move, target: CardId): Line {
  const together = picksOf(controls, move).find((picks) => picks.includes(target)) ?? [target];
  const cards = together.filter((id) => controls.isHazard(id)).flatMap((id) => controls.card(id) ?? []);
  const struck = cards.map((card) => [card, verdictOn(controls, move, card.id).verdict] as const);
  return blowText(struck, new Set(struck.map(([, verdict]) => formatLine(verdict))).size === 1);
}

/** All that a move would do, but for the phrases that are said elsewhere, or why it cannot be made. */
export function describe(controls: Controls, move: Move, from = 0, isSaid?: (phrase: Line) => boolean): Line {
  const why = controls.explain(move);
  if (why !== null) return line`${why}`;
  const target = controls.card(move.aim === null ? hazardOf(controls, move) : undefined);
  const [first] = move.actions;
  return moveText({
    card: from === 0 && first && "cardId" in first ? controls.card(first.cardId) : undefined,
    isDiscard: first?.type === "DiscardHazard",
    blow: target && blowOn(controls, move, target.id),
    hitsAny: (move.foreseen?.hits.length ?? 0) > 0,
    phrases: consequences(controls, move, from).filter((phrase) => !isSaid?.(phrase)),
  });
}

/** The move that the bar describes: that of the highlighted card, or of the picks made so far. */
export function moveInHand(controls: Controls): Move | null {
  const { subject, picked, targets, held, pointed } = controls;
  const { question } = controls.run.position.available;
  if (question)
    return question.max > 1 && picked.length >= Math.max(1, question.min) ? controls.answering(picked) : null;
  if (!subject) return null;
  if (controls.isHazard(subject.id)) return controls.move({ type: "DiscardHazard", cardId: subject.id });
  return targets.get(held ? (pointed ?? -1) : subject.id) ?? controls.move(play(subject.id));
}

/** By card, what pressing it would do. A hazard that the move in hand would hit, as a sweep does, gets its verdict too. */
export function notesOf(controls: Controls): Map<CardId, Note> {
  const notes = new Map<CardId, Note>();
  const inHand = moveInHand(controls);
  const isMade = inHand && controls.explain(inHand) === null;
  for (const { card } of (isMade && inHand.foreseen?.hits) || [])
    notes.set(card.id, noteOn(controls, inHand as Move, card.id, []));
  for (const [cardId, move] of controls.targets) {
    const isAimedAt = controls.isHazard(cardId) || (!controls.quarry && move.actions[0]?.type === "PlayCard");
    const hazard = isAimedAt ? cardId : controls.quarry?.id;
    if (hazard === undefined) continue;
    // What the play does whichever hazard it hits, such as its cost, is in the bar, and not said again on each.
    // A card's own face says its cost, so there that is repeated only beside something else.
    const isShared =
      isAimedAt || (move.actions.length > 1 && consequences(controls, move, 0).length === costOf(controls, move));
    const from = isShared && move.actions[0]?.type === "PlayCard" ? 1 : 0;
    const details = joinLines(consequences(controls, move, from), ", ");
    notes.set(cardId, noteOn(controls, move, hazard, details));
  }
  return notes;
}
