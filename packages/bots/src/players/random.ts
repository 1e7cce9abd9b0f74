import { avalanche, type Glance, listActions, type SeenCard } from "@walkers-wake/engine";
import { type Bot, MOST_ANSWERS } from "../bot.ts";

function mix(digest: number, number: number): number {
  return Math.imul(digest ^ number, 0x01000193) ^ (digest >>> 15);
}

/** 32 bits, hashed from the view: dice that came from the run's seed would be knowledge of it. */
function rollFor({ turn, hp, energy, playsThisTurn, hand, stack }: Glance): number {
  let digest = mix(mix(mix(mix(avalanche(turn), hp), energy), playsThisTurn), stack.length);
  for (let place = 0; place < hand.length; place++) {
    const { id, templateId } = hand[place] as SeenCard;
    digest = mix(digest, (id << 16) | (templateId?.charCodeAt(0) ?? 0));
  }
  return avalanche(digest) >>> 0;
}

const pick = (glance: Glance, count: number): number => (count < 2 ? 0 : (rollFor(glance) % count) | 0);

/** Takes any legal action, each as likely as the next. */
export const random: Bot = (_, view, available) => {
  const actions = listActions(available, MOST_ANSWERS);
  const place = pick(view, actions.length);
  return actions.slice(place, place + 1);
};
random.pick = pick;
