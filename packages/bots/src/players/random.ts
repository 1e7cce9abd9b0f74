import { listActions, type PlayerView, Random, seedStream } from "@walkers-wake/engine";
import { type Bot, MOST_ANSWERS } from "../bot.ts";

/** The dice are hashed from the view: ones that came from the run's seed would be knowledge of it. */
function diceFor({ turn, hp, energy, playsThisTurn, hand, stack }: PlayerView): Random {
  let digest = 0;
  const mix = (number: number): void => {
    digest = Math.imul(digest ^ number, 0x01000193) ^ (digest >>> 15);
  };
  for (const number of [turn, hp, energy, playsThisTurn, stack.length]) mix(number);
  for (const { id, templateId } of hand) mix((id << 16) | (templateId?.charCodeAt(0) ?? 0));
  return new Random(seedStream(digest.toString(36), ""));
}

/** Takes any legal action, each as likely as the next. */
export const random: Bot = (_, view, available) => [diceFor(view).pick(listActions(available, MOST_ANSWERS))];
