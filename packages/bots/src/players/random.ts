import { listActions, type PlayerView, Random, seedStream } from "@walkers-wake/engine";
import { type Bot, MOST_ANSWERS } from "../bot.ts";

function mix(digest: number, number: number): number {
  return Math.imul(digest ^ number, 0x01000193) ^ (digest >>> 15);
}

/** The dice are hashed from the view: ones that came from the run's seed would be knowledge of it. */
function diceFor({ turn, hp, energy, playsThisTurn, hand, stack }: PlayerView): Random {
  let digest = mix(mix(mix(mix(mix(0, turn), hp), energy), playsThisTurn), stack.length);
  for (const { id, templateId } of hand) digest = mix(digest, (id << 16) | (templateId?.charCodeAt(0) ?? 0));
  return new Random(seedStream(digest.toString(36), ""));
}

/** Takes any legal action, each as likely as the next. */
export const random: Bot = (_, view, available) => {
  const actions = listActions(available, MOST_ANSWERS);
  return actions.length === 1 ? actions : [diceFor(view).pick(actions)];
};
