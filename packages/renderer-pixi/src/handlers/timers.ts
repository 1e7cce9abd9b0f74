import { HOOK_LABELS, justLeaves, templateOf } from "@walkers-wake/engine";
import { CALLS } from "../text/words.ts";
import { fadeTo, removeHazard, scaled } from "./flights.ts";
import type { Handlers } from "./handler.ts";

export const timerHandlers = {
  HazardLaid(scene, { card, cause }) {
    scene.hand.deal([card], scaled(scene.originOf(cause), 0.5), 0);
    return 440;
  },
  TimersTicked(scene, { cards }) {
    for (const node of scene.hand.update(cards)) node.shake();
    return 280;
  },
  TimersShifted({ hand, flourishes, stage }, { cards, by }) {
    for (const node of hand.update(cards)) {
      node.shake();
      const { card } = node;
      // One that has run out speaks as it hatches.
      if (card.templateId !== null && card.timer)
        flourishes.sayOn(by < 0 ? CALLS.hastened : CALLS.delayed, stage.look.tones.timer, node.rect);
    }
    return 320;
  },
  HazardHatched(scene, { card }) {
    const { world, tones } = scene.stage.look;
    const leaves = card.templateId !== null && justLeaves(world, templateOf(world, card.templateId));
    removeHazard(scene, card, (node) => {
      if (!leaves) scene.flourishes.crack(node.rect);
      scene.flourishes.sayOn(leaves ? CALLS.leaves : HOOK_LABELS.onHatch, tones.timer, node.rect);
      fadeTo(node, scaled(node.rect, 1.15), 320, 160);
    });
    return 460;
  },
} satisfies Partial<Handlers>;
