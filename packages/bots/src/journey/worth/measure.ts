// What each thing that can be chosen is worth, in points, found by self-play.
import { BASE_HP, rememberedFor, stepsOf } from "@walkers-wake/engine";
import { type Atlas, WORLD_COUNT } from "@walkers-wake/journey";
import { remembered } from "../../remembered.ts";
import { type Fit, fitOf, gainBeside } from "./fit.ts";
import { baseId } from "./kit.ts";
import { outingOf, type Position, positionsOf } from "./proving.ts";
import { tryCard, tryKeepsake, tryMaxHp, tryUsualCard } from "./trials.ts";

interface Measurer {
  /** Each time that it is drawn, against the card that would have been. */
  card(id: string): Fit;
  /** The same, against the card that it was. */
  upgrade(id: string): Fit;
  /** What the card that would have been drawn is worth, against none. */
  "usual card"(): Fit;
  /** How much of a place in hand a card takes: 1, less what it draws. */
  bulk(id: string): Fit;
  /** Over one world. An Omen is a keepsake. */
  keepsake(id: string): Fit;
  "max HP"(): Fit;
  /** How far a quick run gets in a world, and against its Mask. */
  world(id: string): Fit;
  mask(worldId: string): Fit;
}

export type Topic = keyof Measurer;
export type Measure = (topic: Topic, id: string) => Fit;

/** The turns of a usual world. */
export const WORLD_TURNS = 11;
/** The share of a world that is left when a card is first drawn. */
const LASTS = 0.8;
/** A world is judged by this share of the outings. */
const WORLD_SHARE = 1 / 4;
/** A keepsake is tried in every position, since its gain is counted for every turn. A card is tried in fewer. */
const [CARD_EVERY, UPGRADE_EVERY] = [2, 10];

/** Measures things in the positions of so many outings, which are played when they are first needed. */
export function measurerOf(atlas: Atlas, outings: number): Measure {
  const positions = rememberedFor((each: Atlas) => positionsOf(each, outings));
  const over = (gainIn: (position: Position, place: number) => number | null, times = 1): Fit =>
    fitOf(
      positions(atlas).flatMap((position, place) => {
        const gain = gainIn(position, place);
        return gain === null ? [] : [{ leaning: position.leaning, gain: gain * times }];
      }),
    );

  const keepsake = remembered((id) => {
    const { triggers, changes } = atlas.templates[id] ?? {};
    // Each trial finds it unspent, and half of a world's turns would not.
    const isOnce = !changes && triggers?.every(({ limit }) => limit?.world);
    return over((position) => tryKeepsake(position, id), isOnce ? WORLD_TURNS / 2 : WORLD_TURNS);
  });

  const trying = remembered((id) => {
    const template = atlas.templates[id];
    const steps = template?.kind === "player" && template.exhaust ? stepsOf(template) : [];
    const made = steps.flatMap(({ effect }) => (effect.kind === "GainKeepsake" ? [effect.template] : []));
    return rememberedFor((position: Position) =>
      tryCard(position, id, new Map(made.map((each) => [each, LASTS * gainBeside(keepsake(each), position.leaning)]))),
    );
  });

  const reached = (worldId: string, isWake: boolean): Fit =>
    fitOf(
      Array.from({ length: outings * WORLD_SHARE }, (_, index) => {
        const { leaning, ratings, last } = outingOf(atlas, worldId, isWake, index);
        const health = last.status === "won" ? BASE_HP + last.hp : 0;
        return { leaning, gain: isWake ? (health + (ratings.stakes?.(last) ?? 0)) / WORLD_COUNT : health };
      }),
    );

  const measurer: Measurer = {
    card: (id) => over((position, place) => (place % CARD_EVERY === 0 ? trying(id)(position) : null)),
    upgrade: (id) =>
      over((position, place) => {
        const gain = place % UPGRADE_EVERY === 0 ? trying(id)(position) : null;
        return gain === null ? null : gain - (trying(baseId(atlas, id))(position) ?? 0);
      }),
    "usual card": () => over(tryUsualCard),
    bulk(id) {
      const [position] = positions(atlas);
      return { mean: position?.ratings.cards.get(position.localId(id))?.bulk ?? 1 };
    },
    keepsake,
    "max HP": () => over(tryMaxHp),
    world: (id) => reached(id, false),
    mask: (id) => reached(id, true),
  };
  return (topic, id) => measurer[topic](id);
}
