import { cardName, counted, formatLine, type Line, line, sentence, some, term } from "@walkers-wake/engine";
import type { Atlas } from "../atlas/atlas.ts";
import { catalogueOf } from "../atlas/catalogue.ts";
import type { Facts } from "../model/state.ts";
import type { Pool, Rework, Step } from "../model/steps.ts";
import { dealOf } from "../rules/steps.ts";

const NOUNS: Readonly<Record<Pool, string>> = {
  ...{ cards: "card", common: "common card", uncommon: "uncommon card", rare: "rare card" },
  ...{ keepsakes: "common Keepsake", "rare keepsakes": "rare Keepsake", "any keepsakes": "Keepsake" },
};

const REWORKS: Readonly<Record<Rework, (things: string) => Line>> = {
  upgrade: (cards) => line`${term("upgrade", "Upgrade")} ${cards}`,
  remove: (cards) => line`${term("destroy", "Remove")} ${cards} from your Pack`,
  copy: (cards) => line`${term("gain", "Copy")} ${cards}`,
  transform: (cards) => line`${term("gain", "Exchange")} ${cards}, sight unseen`,
  pawn: (keepsakes) => line`${term("keepsake", "Give up")} ${keepsakes}`,
};

function reworkText(how: Rework, count = 1, isRandom = false): Line {
  const noun = `${isRandom ? "random " : ""}${how === "pawn" ? "Keepsake" : "card"}`;
  return REWORKS[how](some(count, noun));
}

export function reworkTitle(how: Rework): string {
  return formatLine(reworkText(how));
}

function maxHpText(by: number): Line {
  const amount = term("hp", `${Math.abs(by)} max HP`);
  return by > 0 ? line`Gain ${amount}.` : line`Lose ${amount}.`;
}

function stepText(atlas: Atlas, facts: Facts, step: Step, count: number): Line {
  if (step.kind === "MaxHp") return maxHpText(step.by);
  if (step.kind === "Rework") return sentence(reworkText(step.how, count, step.isRandom));
  if (step.kind === "Omens") {
    if (step.by > 0) return line`The next world gains ${term("hazard", "an Omen")}.`;
    if (!facts.ahead) return line`Lift an Omen from the next world.`;
    const [omen] = facts.ahead.omens;
    return omen
      ? line`Lift the Omen ${cardName(catalogueOf(atlas), omen)}.`
      : line`It would lift an Omen, but none lies ahead.`;
  }
  if (step.kind === "Gain") {
    if (!step.pool) return line`Gain ${cardName(catalogueOf(atlas), step.template as string)}.`;
    return line`Gain ${term("gain", `a random ${NOUNS[step.pool]}`)}.`;
  }
  const { price } = dealOf(atlas, facts, step);
  const choice = line`${term("gain", "Take 1")} of ${counted(step.count, NOUNS[step.pool])}`;
  if (price === 0) return line`${choice}.`;
  const cost = term("hp", `${price} max HP`);
  return step.canTrade ? line`${choice}, for ${cost} or one of your own.` : line`${choice}, for ${cost}.`;
}

/** A sentence for each step. Reworks that are alike and follow each other share one. */
export function stepsText(atlas: Atlas, facts: Facts, steps: readonly Step[]): Line[] {
  const runs: { step: Step; count: number }[] = [];
  for (const step of steps) {
    const last = runs.at(-1);
    if (last && step.kind === "Rework" && JSON.stringify(last.step) === JSON.stringify(step)) last.count++;
    else runs.push({ step, count: 1 });
  }
  return runs.length > 0
    ? runs.map(({ step, count }) => stepText(atlas, facts, step, count))
    : [line`Nothing changes.`];
}
