// Most lines of a turn differ only in which cards did the work, and then ending the turn does the same to each.
import { BUILT_IN, type Card, type GameState } from "@walkers-wake/engine";
import type { Ratings } from "../judge/rate.ts";
import { isPredictable } from "../judge/terrain.ts";

const FIELDS = [...BUILT_IN.values()].flatMap(({ field }) =>
  field && field !== "energy" && field !== "discardsLeft" ? [field] : [],
);

function mix(digest: number, number: number): number {
  const mixed = Math.imul(digest ^ number, 0x2c1b3c6d);
  return mixed ^ (mixed >>> 15);
}

function mixCounts(digest: number, counts: Readonly<Record<string, number>>): number {
  let mixed = digest;
  for (const name in counts) mixed = mix(mix(mixed, name.charCodeAt(0) + (name.length << 16)), counts[name] as number);
  return mixed;
}

function digestOf(kind: number, { frozen = 0, timer = 0, intent = 0, marks }: Card): number {
  const digest = mix(mix(0x243f6a88, kind), frozen + (timer << 8) + (intent << 16));
  return marks ? mixCounts(digest, marks) : digest;
}

/**
 * Unless the cards are watched, a number that two positions share if the end of the turn would add the same to the `standing` of each.
 * It is a bot's guess, and no rule: a wrong one costs only a worse move.
 */
export function likenessOf(ratings: Ratings, state: GameState): number {
  const { cards, hazards, placed } = ratings;
  const isSteady = isPredictable(ratings, state);
  // A hook can take energy only if there is some.
  let digest = mix(mix(Math.min(1, state.energy), state.worldTop.length), state.worldDraw.length);
  for (const field of FIELDS) digest = mix(digest, state[field]);
  digest = mixCounts(digest, state.counters);
  for (const keepsake of state.keepsakes) digest = mix(digest, digestOf(keepsake.id, keepsake));
  for (const card of state.worldTop) digest = mix(digest, hazards.get(card.templateId)?.place ?? 0);
  // Adding them up leaves their order out, unless it matters.
  let inHand = 0;
  for (const card of state.hand) {
    const hazard = hazards.get(card.templateId);
    const rating = hazard ? undefined : cards.get(card.templateId);
    if (hazard) {
      const kept = hazard.rewardsHits || !isSteady ? (card.progress ?? 0) : 0;
      inHand = (placed.size > 0 ? mix(inHand, 1) : inHand) + mix(digestOf(~hazard.place, card), kept);
    } else if (card.frozen || card.marks || rating?.lingers) inHand += digestOf(rating?.rank ?? 0, card);
    inHand |= 0;
  }
  return mix(digest, inHand);
}
