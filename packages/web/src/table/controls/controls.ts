import { type Action, type CardId, counted, nameOf, type SeenCard } from "@walkers-wake/engine";
import { isHazard, type Point } from "@walkers-wake/renderer-pixi";
import type { Playable } from "../../services/run/run.ts";
import { Foresight } from "./foresight.ts";
import { aimMove, askedAfter, choose, endingMove, isApart, isInHand, type Move, planMove, weighed } from "./move.ts";

export const NO_UNDO = "Undo goes back only as far as the last thing that you were shown, such as a draw.";

/** Says why a legal action is not wanted now, or gives null. */
export type Gate = (action: Action) => string | null;

export function play(cardId: CardId): Action {
  return { type: "PlayCard", cardId };
}

/** Turns clicks, taps, drags and keys into moves. It holds what the player has begun but not yet told the engine. */
export class Controls {
  picked: readonly CardId[] = [];
  /** Why the last attempt did nothing, or what was asked about. */
  message: string | null = null;
  held: { readonly cardId: CardId; readonly at: Point } | null = null;
  /** A hazard that is aimed at, or a card that a finger, which cannot hover, has asked about. */
  selected: CardId | null = null;
  /** The card under the pointer or the focus. */
  pointed: CardId | null = null;
  /** A move that could lose the run, and waits to be confirmed. */
  risk: Move | null = null;
  /** The hazard that the card being played was aimed at, until a choice takes it. */
  aim: CardId | null = null;
  private latest: Foresight | null = null;
  private known: { readonly from: readonly unknown[]; readonly targets: ReadonlyMap<CardId, Move> } | null = null;

  constructor(
    readonly run: Playable,
    private readonly onChange: () => void,
    private readonly gate: Gate = () => null,
  ) {}

  get foresight(): Foresight {
    const { view } = this.run.position;
    if (this.latest?.view !== view) this.latest = new Foresight(this.run.world, view);
    return this.latest;
  }

  /** The cards in hand that the pending choice may pick. */
  get options(): readonly CardId[] {
    const { question } = this.run.position.available;
    return question && isInHand(question.kind) ? question.options : [];
  }

  /** The highlighted card, which the bar speaks of and the keys act on. */
  get subject(): SeenCard | undefined {
    return this.card(this.held?.cardId) ?? this.card(this.pointed) ?? this.card(this.selected);
  }

  /** The selected hazard, at which the next card is aimed. */
  get quarry(): SeenCard | undefined {
    return this.isHazard(this.selected) ? this.card(this.selected) : undefined;
  }

  /** By card, the move that a press or a drop on it would complete. */
  get targets(): ReadonlyMap<CardId, Move> {
    // Most parts of the table ask, in each render.
    const from = [this.run.position, this.held?.cardId, this.pointed, this.selected, this.aim];
    if (!this.known?.from.every((part, at) => part === from[at])) this.known = { from, targets: this.findTargets() };
    return this.known.targets;
  }

  private findTargets(): ReadonlyMap<CardId, Move> {
    const { view, available } = this.run.position;
    const { question, playable } = available;
    const { foresight, quarry, options } = this;
    const armed = [this.held?.cardId, this.pointed, this.selected].find((id) => this.card(id) && !this.isHazard(id));
    // Only a selected card is aimed at another of the player's: a held one is put back among them.
    const lead = playable.includes(this.selected ?? -1) ? play(this.selected as CardId) : null;
    const asked = lead && this.move(lead).foreseen?.asks;
    const moveOn = (id: CardId): Move | null => {
      if (question?.kind === "branch") return this.isHazard(id) ? aimMove(foresight, [], id) : null;
      if (question) return question.max === 1 && options.includes(id) ? this.answering([id]) : null;
      if (quarry) return playable.includes(id) ? aimMove(foresight, [play(id)], quarry.id) : null;
      if (lead && asked?.kind === "card" && asked.options.includes(id) && !this.isHazard(id))
        return aimMove(foresight, [lead], id);
      return armed && playable.includes(armed) && this.isHazard(id) ? aimMove(foresight, [play(armed)], id) : null;
    };
    return new Map(view.hand.flatMap(({ id }) => [moveOn(id) ?? []].flat().map((move) => [id, move] as const)));
  }

  /** By branch, the moves of the pending either/or choice, or of the one that the selected card leads to. */
  get branches(): ReadonlyMap<number, Move> {
    const { foresight, subject, selected } = this;
    const isAsked = subject?.id === selected && this.run.position.available.playable.includes(selected);
    const lead = isAsked ? this.move(play(selected)).actions : [];
    const asked = askedAfter(foresight, lead);
    // One that has a dialog is not asked before its card is played.
    const { kind, options = [] } = (asked && !(isAsked && isApart(asked)) && asked) || {};
    const moveOf = (branch: number): Move => planMove(foresight, [...lead, choose(branch)], this.aim);
    return new Map(kind === "branch" ? options.map((branch) => [branch, moveOf(branch)]) : []);
  }

  card(cardId: CardId | null | undefined): SeenCard | undefined {
    return this.run.position.view.hand.find(({ id }) => id === cardId);
  }

  isHazard(cardId: CardId | null | undefined): boolean {
    const card = this.card(cardId);
    return card !== undefined && isHazard(this.run.world, card);
  }

  move(action: Action): Move {
    return action.type === "EndTurn" ? endingMove(this.foresight) : planMove(this.foresight, [action]);
  }

  answering(picks: readonly number[]): Move {
    const isAimTaken = this.options.includes(this.aim ?? -1);
    return planMove(this.foresight, [choose(...picks)], isAimTaken ? null : this.aim);
  }

  /** Why a move cannot be made, or null if it can. */
  explain({ actions }: Pick<Move, "actions">): string | null {
    const [first] = actions;
    const refusal = first && this.run.whyNot(first);
    const card = first && "cardId" in first ? this.card(first.cardId) : undefined;
    if (refusal?.code === "frozen")
      return `${card?.templateId} is frozen for ${counted(card?.frozen ?? 0, "turn")}, counting this one.`;
    return refusal?.message ?? actions.map(this.gate).find((why) => why !== null) ?? null;
  }

  /** Why a card that is aimed at a hazard is not played. Null for one that picks none, and so cannot miss. */
  whyMissed(cardId: CardId, hazard: SeenCard): string | null {
    const reaches = ({ id }: SeenCard): boolean =>
      this.isHazard(id) && aimMove(this.foresight, [play(cardId)], id) !== null;
    if (reaches(hazard) || !this.run.position.view.hand.some(reaches)) return null;
    return hazard.templateId === null
      ? `A concealed hazard cannot be aimed at. It takes ${hazard.depth} Light to see this one.`
      : `${this.card(cardId)?.templateId} does nothing to ${nameOf(hazard)}.`;
  }

  point(cardId: CardId | null): void {
    this.pointed = cardId;
    if (cardId !== null) this.message = null;
    this.onChange();
  }

  /** A press on a card, or on a `stack` of alike ones. It completes a move, picks, plays, or else selects. */
  press(cardId: CardId, byTouch = false, stack: readonly CardId[] = [cardId]): void {
    const { question, playable } = this.run.position.available;
    const { quarry, selected } = this;
    const target = this.targets.get(cardId);
    const isSelected = stack.includes(selected ?? -1);
    const isPlayed = playable.includes(cardId) && (!byTouch || isSelected);
    const missed = isPlayed && quarry ? this.whyMissed(cardId, quarry) : null;
    if (target) this.attempt(target);
    else if (this.options.includes(cardId)) this.toggle(cardId, ...stack);
    else if (question) this.tell(isInHand(question.kind) ? "Choose one of the lit cards." : "Answer this first.");
    else if (missed) this.tell(missed);
    else if (isPlayed) this.take(play(cardId));
    else {
      this.selected = isSelected ? null : cardId;
      this.tell(null);
    }
  }

  /** In a choice that takes several, picks one more of these alike options or, if no more will go, unpicks them all. */
  toggle(...alike: number[]): void {
    const max = this.run.position.available.question?.max ?? 0;
    const { picked } = this;
    const next = alike.find((option) => !picked.includes(option));
    const others = picked.filter((pick) => !alike.includes(pick));
    const isFull = next === undefined || (picked.length === max && others.length < picked.length);
    this.picked = isFull ? others : [...picked, next].slice(-max);
    this.tell(null);
  }

  answer(picks: readonly number[]): void {
    this.attempt(this.answering(picks));
  }

  take(action: Action): void {
    this.attempt(this.move(action));
  }

  attempt(move: Move): void {
    const why = this.explain(move);
    // What follows a boon was weighed with the action that led to it.
    const risk = weighed(this.foresight, move);
    const isSafe = (risk.foreseen?.loses ?? "never") === "never" || this.run.position.view.choice?.offer;
    if (why === null && isSafe) this.commit(move);
    else if (why === null) this.risk = risk;
    this.tell(why);
  }

  /** Picks a card up, or moves the one that is held. `over` is the card beneath the pointer. */
  hold(cardId: CardId, at: Point, over: CardId | null): void {
    if (!this.run.position.available.playable.includes(cardId)) return;
    this.held = { cardId, at };
    this.selected = null;
    this.point(over);
  }

  /** Lets the held card go: on a hazard or in the open to be played, or anywhere else to be put back. */
  drop(over: CardId | null, inTheOpen: boolean): void {
    const { held } = this;
    const target = this.targets.get(over ?? -1);
    this.letGo();
    if (!held) return;
    const hazard = this.isHazard(over) ? this.card(over) : undefined;
    const missed = hazard ? this.whyMissed(held.cardId, hazard) : null;
    if (target) this.attempt(target);
    else if (missed) this.tell(missed);
    else if (hazard || inTheOpen) this.take(play(held.cardId));
  }

  letGo(): void {
    this.held = null;
    this.point(null);
  }

  /** Backs out of a drag or a selection, or else of a play that is waiting for its choice. */
  cancel(): void {
    if (this.held || this.selected !== null || !this.run.position.available.question) this.putDown();
    else this.undo();
  }

  /** Forgets all that was begun and not told to the engine. */
  putDown(): void {
    if (this.held) this.pointed = null;
    this.picked = [];
    this.held = null;
    this.selected = null;
    this.risk = null;
    this.tell(null);
  }

  undo(): void {
    if (!this.run.position.canUndo) {
      this.tell(NO_UNDO);
      return;
    }
    this.aim = null;
    this.run.undo();
    this.putDown();
  }

  /** Answers the warning. Going back from a fatal target takes back the card that was played for it. */
  resolveRisk(accepted: boolean): void {
    const { risk } = this;
    this.risk = null;
    if (risk && accepted) this.commit(risk);
    else if (risk?.actions[0]?.type === "Choose" && this.run.position.canUndo) this.undo();
    this.onChange();
  }

  tell(message: string | null): void {
    this.message = message;
    this.onChange();
  }

  private commit({ actions, aim }: Move): void {
    const { foresight, run } = this;
    for (const [place, action] of actions.entries()) {
      // A concealed hazard can bring another choice than the one that was foreseen, and that is the player's to answer.
      if (run.position.view.choice?.kind !== askedAfter(foresight, actions.slice(0, place))?.kind) break;
      if (run.dispatch(action)) break;
    }
    this.putDown();
    this.aim = run.position.view.choice ? aim : null;
    const isPicked = this.options.includes(aim ?? -1) && run.position.view.choice?.max !== 1;
    this.picked = aim !== null && isPicked ? [aim] : [];
  }
}
