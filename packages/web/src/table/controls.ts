import { type Action, aimsOf, type CardId, counted, templateOf } from "@walkers-wake/engine";
import type { Marks, Point } from "@walkers-wake/renderer-pixi";
import type { Run } from "../run/run.ts";

/** Turns clicks and drags into actions. It holds what the player has begun but not yet told the engine. */
export class Controls {
  picked: readonly CardId[] = [];
  /** Why the last attempt did nothing. */
  hint: string | null = null;
  held: { readonly cardId: CardId; readonly at: Point; readonly aims: readonly CardId[] } | null = null;
  private focus: CardId | null = null;
  /** The card that the played card was dropped on, until a choice takes it. */
  private aim: CardId | null = null;

  constructor(
    private readonly run: Run,
    private readonly onChange: () => void,
  ) {}

  /** The cards in hand that the pending choice may pick. */
  get options(): readonly CardId[] {
    const { question } = this.run.position.available;
    return question?.kind === "hazard" || question?.kind === "card" ? question.options : [];
  }

  get marks(): Marks {
    const { view, available } = this.run.position;
    const { picked, focus, held } = this;
    const targets = held?.aims ?? this.options;
    const isUsable = ({ id, templateId, frozen }: (typeof view.hand)[number]): boolean => {
      if (available.question) return targets.includes(id);
      const isHazard = templateId === null || templateOf(this.run.world, templateId).kind === "world";
      // Ice says enough by itself, and dimming it would hide the card.
      return isHazard || Boolean(frozen) || available.playable.includes(id) || targets.includes(id);
    };
    const dimmed = view.status === "playing" ? view.hand.filter((card) => !isUsable(card)).map(({ id }) => id) : [];
    return { playable: held ? [held.cardId] : available.playable, targets, picked, dimmed, focus, held };
  }

  point(cardId: CardId | null): void {
    this.focus = cardId;
    this.onChange();
  }

  /** A click on a card in hand: it answers the pending choice, or else plays the card. */
  press(cardId: CardId): void {
    const { question } = this.run.position.available;
    if (!question) this.take({ type: "PlayCard", cardId });
    else if (!this.options.includes(cardId)) this.tell("Choose one of the lit cards.");
    else if (question.min === 1 && question.max === 1) this.answer([cardId]);
    else this.toggle(cardId);
  }

  /** Picks or unpicks an option of a choice that takes several. */
  toggle(option: number): void {
    const max = this.run.position.available.question?.max ?? 0;
    const others = this.picked.filter((pick) => pick !== option);
    this.picked = others.length < this.picked.length ? others : [...others, option].slice(-max);
    this.tell(null);
  }

  answer(picks: readonly number[]): void {
    this.take({ type: "Choose", picks });
  }

  take(action: Action): void {
    if (action.type !== "Choose") this.aim = null;
    this.commit(action);
  }

  /** Picks a card up, or moves the one that is held. `over` is the card beneath the pointer. */
  hold(cardId: CardId, at: Point, over: CardId | null): void {
    const { view, available } = this.run.position;
    if (!available.playable.includes(cardId)) {
      if (!available.question) this.tell(this.explain({ type: "PlayCard", cardId }));
      return;
    }
    this.held = { cardId, at, aims: this.held?.aims ?? aimsOf(this.run.world, view, cardId) };
    this.focus = over;
    this.tell(null);
  }

  /** Lets the held card go: on a target, in the open to be played, or anywhere else to be put back. */
  drop(over: CardId | null, inTheOpen: boolean): void {
    const { held } = this;
    this.letGo();
    if (!held) return;
    this.aim = over !== null && held.aims.includes(over) ? over : null;
    if (this.aim !== null || inTheOpen) this.commit({ type: "PlayCard", cardId: held.cardId });
  }

  letGo(): void {
    this.held = null;
    this.point(null);
  }

  /** Backs out of a drag, or out of a play that is waiting for its choice. */
  cancel(): void {
    if (this.held) this.letGo();
    else if (this.run.position.available.question) this.undo();
  }

  undo(): void {
    if (!this.run.position.canUndo) return;
    this.picked = [];
    this.held = null;
    this.run.undo();
    this.tell(null);
  }

  tell(hint: string | null): void {
    this.hint = hint;
    this.onChange();
  }

  explain(action: Action): string | null {
    const refusal = this.run.whyNot(action);
    const card = this.run.position.view.hand.find(({ id }) => "cardId" in action && id === action.cardId);
    if (refusal?.code === "frozen")
      return `${card?.templateId} is frozen for ${counted(card?.frozen ?? 0, "turn")}, counting this one.`;
    if (refusal?.code === "notAPlayerCard") return "To clear a hazard, play your cards on it.";
    return refusal?.message ?? null;
  }

  private commit(action: Action): void {
    const why = this.explain(action);
    if (why === null) {
      this.picked = [];
      this.held = null;
      this.run.dispatch(action);
      this.answerObvious();
    }
    this.tell(why);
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
