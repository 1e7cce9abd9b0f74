import { Easing } from "@tweenjs/tween.js";
import type { Cause, EventOf, SeenCard } from "@walkers-wake/engine";
import { cardAround, centreOf, type Rect } from "../geometry.ts";
import type { PileName } from "../layout/layout.ts";
import type { CardNode } from "../scene/card-node.ts";
import type { Scene } from "../scene/scene.ts";
import type { EntryId } from "../scene/tray.ts";

type Destination = EventOf<"CardMoved">["to"];

export function scaled(rect: Rect, by: number): Rect {
  return cardAround(centreOf(rect), rect.width * by);
}

/** Flies cards onto a pile, which shows them as they land. */
export function flyToPile(scene: Scene, nodes: readonly CardNode[], pile: PileName, ms = 320): void {
  for (const [index, node] of nodes.entries()) {
    const done = (): void => {
      node.destroy();
      scene.piles.draw(pile);
    };
    node.flyTo(scene.stage.layout.piles[pile], 1, {
      ms,
      delay: Math.min(index, 8) * 30,
      ease: Easing.Cubic.InOut,
      done,
    });
  }
}

/** Flies cards into the tray, whose token flashes as they land. */
export function flyToTray(scene: Scene, nodes: readonly CardNode[], id: EntryId): void {
  const rect = scene.tray.rectOf(id) ?? scene.spotlight;
  for (const node of nodes) fadeTo(node, cardAround(centreOf(rect), Math.min(rect.width, rect.height)), 340);
  scene.stage.motion.after(340, () => scene.tray.flash(id));
}

/** Flies cards of the player's to anywhere but the hand. */
export function flyAway(scene: Scene, nodes: readonly CardNode[], to: Exclude<Destination, "hand">): void {
  if (to === "held") flyToTray(scene, nodes, to);
  else if (to === "destroyed") for (const node of nodes) crumble(scene, node);
  else flyToPile(scene, nodes, to === "discard" ? to : "draw");
}

export function crumble(scene: Scene, node: CardNode): void {
  scene.flourishes.scatter("destroy", node.rect, 0.3);
  fadeTo(node, scaled(node.rect, 0.8), 420);
}

/** Fades a card out of the game, on its way to `rect`. */
export function fadeTo(node: CardNode, rect: Rect, ms: number, delay = 0): void {
  node.flyTo(rect, 0, { ms, delay, ease: Easing.Quadratic.In, done: () => node.destroy() });
}

/** In milliseconds: a card's way into the open, its stay there, and what each card beside it adds to that. */
const [RISE, STAY, STAY_FOR_EACH] = [240, 240, 160];
const ROW_STAGGER = 45;

/** Brings a card from `from` into the open, holds it there to be read, and then passes it to `next`. */
export function present(
  scene: Scene,
  card: SeenCard,
  from: Rect,
  next: (node: CardNode) => void,
  { place, stay } = { place: scene.spotlight, stay: STAY },
): void {
  const node = scene.hand.passing(card, scaled(from, 0.4), place);
  node.flyTo(place, 1, { ms: RISE, done: () => scene.stage.motion.after(stay, () => next(node)) });
}

/** Presents a card beside the `more` that follow it, as many at once as the table is wide. Returns the wait. */
export function presentInRow(
  scene: Scene,
  card: SeenCard,
  from: Rect,
  more: number,
  next: (node: CardNode) => void,
): number {
  const { spotlight, stage } = scene;
  const step = Math.round(spotlight.width * 1.06);
  const most = Math.max(1, Math.floor(stage.layout.size.width / step));
  const { count, taken } = scene.row ?? { count: Math.min(more + 1, most), taken: 0 };
  const place = { ...spotlight, x: spotlight.x + Math.round((taken - (count - 1) / 2) * step) };
  const stay = STAY + (count - 1) * STAY_FOR_EACH;
  present(scene, card, from, next, { place, stay });
  scene.row = taken + 1 < count ? { count, taken: taken + 1 } : null;
  return scene.row ? ROW_STAGGER : RISE + stay;
}

/** A new card comes out of what made it, and goes to its pile. */
export function presentToPile(scene: Scene, card: SeenCard, cause: Cause<SeenCard>, pile: PileName): number {
  present(scene, card, scene.originOf(cause), (node) => flyToPile(scene, [node], pile));
  return 480;
}

/** Takes a hazard out of the hand, and keeps its place for its hook to act from. */
export function removeHazard(scene: Scene, card: SeenCard, leave: (node: CardNode) => void): void {
  for (const node of scene.hand.release([card])) {
    scene.departed = node.rect;
    leave(node);
  }
}
