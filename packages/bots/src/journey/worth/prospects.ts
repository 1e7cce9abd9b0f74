// What a kit would come to by a pick, and what is to be expected of steps whose dice are not yet rolled.
import { upgradedId } from "@walkers-wake/engine";
import {
  type Atlas,
  dealOf,
  ENCOUNTER,
  type Facts,
  guestOf,
  listPicks,
  type Offer,
  type Pick,
  type Pool,
  placeOf,
  type Rework,
  reworkable,
  type Step,
  sceneOf,
  termsOf,
  WAKE_STAGE,
  waresIn,
  whyNotSteps,
} from "@walkers-wake/journey";
import { meanOf, raised } from "../../judge/curves.ts";
import { spreadOver } from "../../probe/outcomes.ts";
import type { Appraisal } from "./appraise.ts";

export interface Outlook {
  readonly atlas: Atlas;
  readonly worth: Appraisal;
  /** Whether a card or a Keepsake would be considered, if it were offered. */
  wants(id: string): boolean;
}

/** Some facts, and the points that are expected on top of their kit's. */
type Prospect = readonly [facts: Facts, extra: number];

/** A pool is judged by this many of its wares, since each must be measured. */
const SAMPLE = 6;

function adding(atlas: Atlas, facts: Facts, id: string): Facts {
  const place = placeOf(atlas, id);
  return { ...facts, [place]: [...facts[place], id] };
}

function leaving(atlas: Atlas, facts: Facts, id: string): Facts {
  const place = placeOf(atlas, id);
  return { ...facts, [place]: facts[place].toSpliced(facts[place].indexOf(id), 1) };
}

function sampleOf(atlas: Atlas, facts: Facts, pool: Pool): string[] {
  const wares = waresIn(atlas, facts.setup, termsOf(atlas, facts.setup.depth, facts.route.length), pool);
  return spreadOver(
    wares.map(([id]) => id),
    SAMPLE,
  ).filter((id) => !facts.keepsakes.includes(id));
}

function gainsOf({ atlas, worth }: Outlook, facts: Facts, ids: readonly string[]): number[] {
  return ids.map((id) => worth.kit(adding(atlas, facts, id)) - worth.kit(facts));
}

function meanGain(outlook: Outlook, facts: Facts, ids: readonly string[]): number {
  return meanOf(gainsOf(outlook, facts, ids));
}

/** The best Memory of a world, for the stages after it. */
export function memoryGain(outlook: Outlook, facts: Facts, worldId: string): number {
  const stagesLeft = WAKE_STAGE - facts.route.length;
  const gains = gainsOf(outlook, facts, guestOf(outlook.atlas, worldId).memories.filter(outlook.wants));
  return (Math.max(0, ...gains) * (stagesLeft - 1)) / stagesLeft;
}

export function takeGain({ atlas, worth }: Outlook, facts: Facts, offer: Offer, { option, swap }: Pick): number {
  const id = offer.options[option ?? -1];
  if (id === undefined) return 0;
  const paid = swap === undefined ? { ...facts, maxHp: facts.maxHp - offer.price } : leaving(atlas, facts, swap);
  return worth.kit(adding(atlas, paid, id)) - worth.kit(facts);
}

function reworked(outlook: Outlook, facts: Facts, how: Rework, id: string): Prospect {
  const { atlas } = outlook;
  if (how === "copy") return [adding(atlas, facts, id), 0];
  const left = leaving(atlas, facts, id);
  if (how === "upgrade") return [adding(atlas, left, upgradedId(id)), 0];
  return [left, how === "transform" ? meanGain(outlook, left, sampleOf(atlas, facts, "cards")) : 0];
}

function gainOf({ worth }: Outlook, from: Facts, [facts, extra]: Prospect): number {
  return worth.kit(facts) + extra - worth.kit(from);
}

export function reworkGain(outlook: Outlook, facts: Facts, how: Rework, id: string): number {
  return gainOf(outlook, facts, reworked(outlook, facts, how, id));
}

/** The best of `count` that are drawn from a pool, or passing. */
function offerGain(outlook: Outlook, facts: Facts, step: Step & { kind: "Offer" }): number {
  const { atlas, wants } = outlook;
  const terms = dealOf(atlas, facts, step);
  const gains = sampleOf(atlas, facts, step.pool).map((id) => {
    const question: Offer = { kind: "offer", from: "scene", options: [id], ...terms };
    const picks = wants(id) ? listPicks(atlas, { ...facts, question }) : [];
    return Math.max(0, ...picks.map((pick) => takeGain(outlook, facts, question, pick)));
  });
  const allBelow = (place: number): number => raised(place / gains.length, step.count);
  return gains
    .sort((a, b) => a - b)
    .reduce((sum, gain, place) => sum + gain * (allBelow(place + 1) - allBelow(place)), 0);
}

function afterStep(outlook: Outlook, facts: Facts, step: Step): Prospect {
  const { atlas, worth } = outlook;
  switch (step.kind) {
    case "MaxHp":
      return [{ ...facts, maxHp: Math.max(1, facts.maxHp + step.by) }, 0];
    case "Omens": {
      const omens = step.by > 0 ? spreadOver(atlas.omens, SAMPLE) : (facts.ahead?.omens.slice(0, 1) ?? []);
      return [facts, step.by * meanOf(omens.map(worth.omen))];
    }
    case "Gain":
      if (step.pool) return [facts, meanGain(outlook, facts, sampleOf(atlas, facts, step.pool))];
      return [adding(atlas, facts, step.template as string), 0];
    case "Offer":
      return [facts, offerGain(outlook, facts, step)];
    case "Rework": {
      const ways = reworkable(atlas, facts, step.how).map((id) => reworked(outlook, facts, step.how, id));
      const gains = ways.map((way) => gainOf(outlook, facts, way));
      return step.isRandom ? [facts, meanOf(gains)] : (ways[gains.indexOf(Math.max(...gains))] ?? [facts, 0]);
    }
  }
}

export function stepsGain(outlook: Outlook, facts: Facts, steps: readonly Step[]): number {
  const end = steps.reduce<Prospect>(
    ([now, extra], step) => {
      const [next, more] = afterStep(outlook, now, step);
      return [next, extra + more];
    },
    [facts, 0],
  );
  return gainOf(outlook, facts, end);
}

/** What the best option of a stop is worth. An encounter is any that has not been met. */
export function stopGain(outlook: Outlook, facts: Facts, stop: string): number {
  const { atlas } = outlook;
  const scenes = stop === ENCOUNTER ? atlas.encounters.filter((id) => !facts.met.includes(id)) : [stop];
  return meanOf(
    scenes.map((scene) => {
      const open = sceneOf(atlas, scene).options.filter(({ steps }) => !whyNotSteps(atlas, facts, steps));
      return open.length === 0 ? 0 : Math.max(...open.map(({ steps }) => stepsGain(outlook, facts, steps)));
    }),
  );
}
