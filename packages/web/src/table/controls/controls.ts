import { type Action, aimsOf, type CardId, counted, type Preview, type SeenCard } from "@walkers-wake/engine";
import { isHazard, type Marks, type Point } from "@walkers-wake/renderer-pixi";
import type { Run } from "../../services/run/run.ts";
import { Foresight } from "./foresight.ts";

export const NO_UNDO = "Undo goes back only as far as the last thing that you were shown, such as a draw.";

/** Says why a legal action is not wanted now, or gives null. */
export type Gate = (action: Action) => string | null;

/** Turns clicks, taps, drags and keys into actions. It holds what the player has begun but not yet told the engine. */
export class Controls {
  picked: readonly CardId[] = [];
  /** Why the last attempt did nothing. */
  hint: string | null = null;
  held: { readonly cardId: CardId; readonly at: Point; readonly aims: readonly CardId[] } | null = null;
  /** The card whose actions are on offer: how a finger, which cannot hover, sees a preview first. */
  selected: CardId | null = null;
  /** The card under the pointer or the focus, and whether that is on its Discard button. */
  pointed: { readonly cardId: CardId; readonly atDiscard: boolean } | null = null;
  /** An action that could lose the run, and waits to be confirmed. */
  risk: { readonly action: Action; readonly foreseen: Preview } | null = null;
  /** The card that the played card was dropped on, until a choice takes it. */
  private aim: CardId | null = null;
  private latest: Foresight | null = null;

  constructor(
    readonly run: Run,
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
    return question?.kind === "hazard" || question?.kind === "card" ? question.options : [];
  }

  /** The card that the player is thinking of. */
  get subject(): SeenCard | undefined {
    const [pointed, selected] = [this.card(this.pointed?.cardId), this.card(this.selected)];
    const isRival = pointed && (this.pointed?.atDiscard || !isHazard(this.run.world, pointed));
    return this.card(this.held?.cardId) ?? (isRival ? pointed : (selected ?? pointed));
  }

  /** What the pending choice, or else the subject, would do to each hazard that it could hit. */
  get outcomes(): ReadonlyMap<CardId, Preview> {
    const { question, playable } = this.run.position.available;
    if (question) return this.foresight.onTargets(null);
    const id = this.subject?.id;
    return id !== undefined && playable.includes(id) ? this.foresight.onTargets(id) : new Map();
  }

  get marks(): Omit<Marks, "advised"> {
    const { view, available } = this.run.position;
    const { picked, held, selected } = this;
    const targets = held?.aims ?? (selected === null ? this.options : [...this.outcomes.keys()]);
    const playable = available.playable.filter((cardId) => this.gate({ type: "PlayCard", cardId }) === null);
    const isUsable = (card: SeenCard): boolean => {
      if (available.question) return targets.includes(card.id);
      // Ice says enough by itself, and dimming it would hide the card.
      return isHazard(this.run.world, card) || Boolean(card.frozen) || [...playable, ...targets].includes(card.id);
    };
    const dimmed = view.status === "playing" ? view.hand.filter((card) => !isUsable(card)).map(({ id }) => id) : [];
    const focus = this.pointed?.cardId ?? selected;
    return { playable: held ? [held.cardId] : playable, targets, picked, dimmed, focus, held };
  }

  card(cardId: CardId | null | undefined): SeenCard | undefined {
    return this.run.position.view.hand.find(({ id }) => id === cardId);
  }

  point(cardId: CardId | null, atDiscard = false): void {
    this.pointed = cardId === null ? null : { cardId, atDiscard };
    if (cardId !== null) this.hint = null;
    this.onChange();
  }

  /** A press on a card in hand. It answers the pending choice, plays the card, or else selects it. */
  press(cardId: CardId, byTouch = false): void {
    const { question, playable } = this.run.position.available;
    const { selected } = this;
    if (question) {
      if (!this.options.includes(cardId)) this.tell("Choose one of the lit cards.");
      else if (question.min === 1 && question.max === 1) this.answer([cardId]);
      else this.toggle(cardId);
    } else if (selected !== null && this.outcomes.has(cardId)) {
      this.playOn(selected, cardId);
    } else if (playable.includes(cardId) && (!byTouch || selected === cardId)) {
      this.playOn(cardId, null);
    } else {
      this.selected = selected === cardId ? null : cardId;
      this.tell(null);
    }
  }

  /** Picks or unpicks an option of a choice that takes several. */
  toggle(option: number): void {
    const max = this.run.position.available.question?.max ?? 0;
    const others = this.picked.filter((pick) => pick !== option);
    this.picked = others.length < this.picked.length ? others : [...others, option].slice(-max);
    this.tell(null);
  }

  answer(picks: readonly number[]): void {
    this.attempt({ type: "Choose", picks });
  }

  take(action: Action): void {
    this.aim = null;
    this.attempt(action);
  }

  /** Picks a card up, or moves the one that is held. `over` is the card beneath the pointer. */
  hold(cardId: CardId, at: Point, over: CardId | null): void {
    const { view, available } = this.run.position;
    if (!available.playable.includes(cardId)) return;
    this.held = { cardId, at, aims: this.held?.aims ?? aimsOf(this.run.world, view, cardId) };
    this.selected = null;
    this.point(over);
  }

  /** Lets the held card go: on a target, in the open to be played, or anywhere else to be put back. */
  drop(over: CardId | null, inTheOpen: boolean): void {
    const { held } = this;
    this.letGo();
    if (!held) return;
    const aim = over !== null && held.aims.includes(over) ? over : null;
    if (aim !== null || inTheOpen) this.playOn(held.cardId, aim);
  }

  clearPointer(): void {
    this.selected = null;
    this.picked = [];
    this.hint = null;
    this.letGo();
  }

  letGo(): void {
    this.held = null;
    this.point(null);
  }

  /** Backs out of a drag, a selection, or a play that is waiting for its choice. False if there is none. */
  cancel(): boolean {
    if (this.held || this.selected !== null) {
      this.selected = null;
      this.letGo();
    } else if (this.run.position.available.question) this.undo();
    else return false;
    return true;
  }

  undo(): void {
    if (!this.run.position.canUndo) {
      this.tell(NO_UNDO);
      return;
    }
    this.reset();
    this.run.undo();
    this.tell(null);
  }

  /** Answers the warning. Going back from a fatal target takes back the card that was played for it. */
  resolveRisk(accepted: boolean): void {
    const { risk } = this;
    this.risk = null;
    if (risk && accepted) this.commit(risk.action);
    else if (risk?.action.type === "Choose") this.undo();
    this.onChange();
  }

  explain(action: Action): string | null {
    const refusal = this.run.whyNot(action);
    const card = "cardId" in action ? this.card(action.cardId) : undefined;
    if (refusal?.code === "frozen")
      return `${card?.templateId} is frozen for ${counted(card?.frozen ?? 0, "turn")}, counting this one.`;
    return refusal?.message ?? this.gate(action);
  }

  tell(hint: string | null): void {
    this.hint = hint;
    this.onChange();
  }

  private reset(): void {
    this.picked = [];
    this.held = null;
    this.selected = null;
    this.risk = null;
  }

  private playOn(cardId: CardId, aim: CardId | null): void {
    this.aim = aim;
    this.attempt({ type: "PlayCard", cardId });
  }

  private attempt(action: Action): void {
    const why = this.explain(action);
    // What follows a boon was weighed with the action that led to it.
    const foreseen = why === null && !this.run.position.view.choice?.offer ? this.foresight.of(action) : null;
    if (foreseen && foreseen.loses !== "never") this.risk = { action, foreseen };
    else if (why === null) {
      this.commit(action);
      return;
    }
    this.tell(why);
  }

  private commit(action: Action): void {
    this.reset();
    this.run.dispatch(action);
    this.tell(null);
    this.answerObvious();
  }

  /** Answers for the player with the card that they dropped on, or with the only hazard there is. */
  private answerObvious(): void {
    const { question } = this.run.position.available;
    const { options, aim } = this;
    if (!question) return;
    if (aim !== null && options.includes(aim)) {
      this.aim = null;
      if (question.max === 1) this.answer([aim]);
      else this.picked = [aim];
    } else if (question.kind === "hazard" && options.length === 1 && question.min === 1) {
      this.answer(options);
    }
  }
}
