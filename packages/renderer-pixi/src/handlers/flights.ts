import { Easing } from "@tweenjs/tween.js";
import type { Cause, SeenCard } from "@walkers-wake/engine";
import { cardAround, centreOf, type Rect } from "../geometry.ts";
import type { PileName } from "../layout/layout.ts";
import type { CardNode } from "../scene/card-node.ts";
import type { Scene } from "../scene/scene.ts";

export function scaled(rect: Rect, by: number): Rect {
  return cardAround(centreOf(rect), rect.width * by);
}

/** Flies cards onto a pile, which shows them as they land. */
export function flyToPile(scene: Scene, nodes: readonly CardNode[], pile: PileName, ms = 340): void {
  for (const [index, node] of nodes.entries()) {
    const done = (): void => {
      node.destroy();
      scene.piles.draw(pile);
    };
    node.flyTo(scene.stage.layout.piles[pile], 1, {
      ms,
      delay: Math.min(index, 8) * 40,
      ease: Easing.Cubic.InOut,
      done,
    });
  }
}

/** Fades a card out of the game, on its way to `rect`. */
export function fadeTo(node: CardNode, rect: Rect, ms: number, delay = 0): void {
  node.flyTo(rect, 0, { ms, delay, ease: Easing.Quadratic.In, done: () => node.destroy() });
}

/** Brings a card from `from` into the open, holds it there to be read, and then passes it to `next`. */
export function present(scene: Scene, card: SeenCard, from: Rect, next: (node: CardNode) => void): void {
  const { spotlight } = scene;
  const node = scene.hand.passing(card, scaled(from, 0.4), spotlight);
  node.flyTo(spotlight, 1, { ms: 240, done: () => scene.stage.motion.after(240, () => next(node)) });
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
