import type { CardId, SeenCard } from "@walkers-wake/engine";
import { Container } from "pixi.js";
import { cardAround, type Point, type Rect, type Size } from "../geometry.ts";
import { isHazard, type Slot } from "../layout/layout.ts";
import { CardNode } from "./card-node.ts";
import { type Halo, halosOf } from "./halos.ts";
import { Knots } from "./knots.ts";
import type { Stage } from "./stage.ts";

/** What the table is told about the cards in hand. It works none of this out itself. */
export interface Marks {
  readonly playable: readonly CardId[];
  readonly targets: readonly CardId[];
  readonly picked: readonly CardId[];
  readonly dimmed: readonly CardId[];
  /** The cards of a hint. */
  readonly advised: readonly CardId[];
  /** The card under the pointer or the keyboard's focus. */
  readonly focus: CardId | null;
  readonly held: { readonly cardId: CardId; readonly at: Point } | null;
}

export const NO_MARKS: Marks = {
  playable: [],
  targets: [],
  picked: [],
  dimmed: [],
  advised: [],
  focus: null,
  held: null,
};

/** Layers, each with room for the largest hand. */
const [RAISED, KNOTS, HELD, FLYING] = [2000, 3999, 4000, 6000];

/** The cards in hand, and those on their way in or out. */
export class Hand {
  readonly root = new Container({ sortableChildren: true });
  private marks = NO_MARKS;
  private knots: Knots | null = null;
  private readonly nodes = new Map<CardId, CardNode>();
  /** Cards that are being dealt: how long each waits for its turn to fly. */
  private readonly arriving = new Map<CardId, number>();

  constructor(private readonly stage: Stage) {}

  node(cardId: CardId): CardNode | undefined {
    return this.nodes.get(cardId);
  }

  /** Draws the view's hand from nothing. With `glide`, cards slide from where they were, or else from the played pile. */
  draw(glide: boolean): void {
    const { view, layout } = this.stage;
    const places = new Map([...this.nodes].map(([id, node]) => [id, node.rect]));
    for (const child of this.root.removeChildren()) child.destroy({ children: true });
    this.knots = new Knots(this.stage);
    this.root.addChild(this.knots.root).zIndex = KNOTS;
    this.nodes.clear();
    this.arriving.clear();
    for (const card of view.hand) {
      const rest = this.restOf(card);
      this.add(
        card,
        glide ? (places.get(card.id) ?? (isHazard(this.stage.look.world, card) ? rest : layout.piles.played)) : rest,
      );
    }
    this.refresh();
  }

  deal(cards: readonly SeenCard[], from: Rect, stagger: number): void {
    for (const [index, card] of cards.entries()) {
      this.add(card, from).jumpTo(from, 0);
      this.arriving.set(card.id, index * stagger);
    }
    this.refresh();
  }

  /** Takes cards out of the hand and hands their nodes over, to be flown somewhere and destroyed. */
  release(cards: readonly SeenCard[]): CardNode[] {
    const released = cards.flatMap((card) => this.nodes.get(card.id) ?? []);
    for (const node of released) {
      this.nodes.delete(node.card.id);
      this.arriving.delete(node.card.id);
      node.root.zIndex = FLYING;
    }
    this.refresh();
    return released;
  }

  /** A card that is only passing, such as one gained into a pile. */
  passing(card: SeenCard, at: Rect, painted: Size): CardNode {
    const node = new CardNode(this.stage, card, at, painted);
    this.root.addChild(node.root).zIndex = FLYING;
    return node;
  }

  update(cards: readonly SeenCard[]): CardNode[] {
    const nodes = cards.flatMap((card) => {
      const node = this.nodes.get(card.id);
      node?.update(card);
      return node ?? [];
    });
    this.refresh();
    return nodes;
  }

  /** Before the next frame, moves and repaints whichever cards have changed. */
  refresh(): void {
    this.stage.chores.beforeFrame(this.arrange);
  }

  mark(marks: Marks): void {
    if (JSON.stringify(marks) !== JSON.stringify(this.marks)) this.refresh();
    this.marks = marks;
  }

  private add(card: SeenCard, at: Rect): CardNode {
    const node = new CardNode(this.stage, card, at, this.restOf(card));
    this.root.addChild(node.root);
    this.nodes.set(card.id, node);
    return node;
  }

  private slotOf(card: SeenCard): Slot {
    return this.stage.layout.slots.get(card.id) as Slot;
  }

  /** Where a card rests: in its slot, lifted if picked, and a little larger if pointed at. A stack moves as one. */
  private restOf(card: SeenCard): Rect {
    const { layout, look } = this.stage;
    const { focus, picked, held } = this.marks;
    const { rect, raised, stack } = this.slotOf(card);
    if (held?.cardId === card.id) return cardAround(held.at, layout.unit * (layout.shape === "wide" ? 160 : 72));
    const isLifted = rect.width < rect.height && !isHazard(look.world, card) && stack.some((id) => picked.includes(id));
    const place = stack.includes(focus ?? -1) && !held ? raised : rect;
    return isLifted ? { ...place, y: place.y - Math.round(layout.unit * 8) } : place;
  }

  private haloOf({ stack, rect }: Slot): Halo | null {
    const halos = halosOf(this.stage.look);
    const { picked, targets, playable, advised, focus } = this.marks;
    const isIn = (marked: readonly (CardId | null)[]): boolean => stack.some((id) => marked.includes(id));
    if (isIn(picked)) return halos.picked;
    if (isIn(advised)) return halos.advised;
    if (isIn(targets)) return isIn([focus]) ? halos.picked : halos.target;
    if (isIn([focus]) && rect.width > rect.height) return { ...halos.pointed, strong: true };
    if (!isIn(playable)) return null;
    return isIn([focus]) ? halos.pointed : halos.playable;
  }

  private readonly arrange = (): void => {
    const { focus, held, dimmed } = this.marks;
    this.knots?.draw();
    for (const [index, card] of this.stage.view.hand.entries()) {
      const node = this.nodes.get(card.id);
      if (!node) continue;
      const slot = this.slotOf(card);
      const isHeld = held?.cardId === card.id;
      const lying = slot.stack.filter((id) => id !== held?.cardId);
      const raised = isHeld || (lying.includes(focus ?? -1) && !held);
      const delay = this.arriving.get(card.id);
      this.arriving.delete(card.id);
      node.root.zIndex = index + (isHeld ? HELD : raised ? RAISED : 0);
      node.root.tint = dimmed.includes(card.id) && !raised ? 0x8f96a0 : 0xffffff;
      node.halo = this.haloOf(slot);
      node.copies = isHeld ? 1 : lying.at(-1) === card.id ? lying.length : 0;
      node.restAt(this.restOf(card), { ms: isHeld ? 40 : delay === undefined ? 200 : 280, delay });
    }
  };
}
