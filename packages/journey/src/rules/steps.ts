// What each step of a scene does, and whether a series of them can be afforded.
import { MAX_AMOUNT, type Random, takeWeighted } from "@walkers-wake/engine";
import { type Atlas, isKeepsake } from "../atlas/atlas.ts";
import type { JourneyRefusalCode } from "../model/actions.ts";
import type { Place } from "../model/events.ts";
import { LEAST_PACK, MOST_PACK } from "../model/limits.ts";
import type { Facts, Offer } from "../model/state.ts";
import { isKeepsakePool, type Pool, type Rework, type Step } from "../model/steps.ts";
import { waresIn } from "../stage/pools.ts";
import { termsOf } from "../stage/terms.ts";
import { ask, type Draft, streamFor, tell } from "./draft.ts";

export function placeOf(atlas: Atlas, id: string): Place {
  return isKeepsake(atlas, id) ? "keepsakes" : "pack";
}

function dice(draft: Draft): Random {
  return streamFor(draft, `step ${draft.state.rolls}`);
}

function drawWares(draft: Draft, pool: Pool, count: number, except?: string): string[] {
  const { atlas, state } = draft;
  const terms = termsOf(atlas, state.setup.depth, state.route.length);
  const open = waresIn(atlas, state.setup, terms, pool).filter(
    ([id]) => id !== except && !state.keepsakes.includes(id),
  );
  return takeWeighted(dice(draft), open, count);
}

export function gain(draft: Draft, id: string): void {
  tell(draft, { type: "Gained", place: placeOf(draft.atlas, id), id });
}

export function lose(draft: Draft, id: string): void {
  tell(draft, { type: "Lost", place: placeOf(draft.atlas, id), id });
}

export function changeMaxHp(draft: Draft, by: number): void {
  const maxHp = Math.max(1, Math.min(MAX_AMOUNT, draft.state.maxHp + by));
  if (maxHp !== draft.state.maxHp) tell(draft, { type: "MaxHpChanged", maxHp, delta: maxHp - draft.state.maxHp });
}

/** What could be reworked, one for each copy. */
export function reworkable({ templates }: Atlas, { pack, keepsakes }: Facts, how: Rework): readonly string[] {
  if (how === "pawn") return keepsakes;
  return how === "upgrade" ? pack.filter((id) => templates[id]?.upgrade) : pack;
}

export function rework(draft: Draft, how: Rework, id: string): void {
  if (how === "upgrade") tell(draft, { type: "Upgraded", id });
  else if (how === "copy") gain(draft, id);
  else if (how !== "transform") lose(draft, id);
  else {
    for (const other of drawWares(draft, "cards", 1, id)) {
      lose(draft, id);
      gain(draft, other);
    }
  }
}

/** Omens that this Journey has not met, nor is about to. */
export function freshOmens({ omens }: Atlas, { route, ahead }: Facts): string[] {
  return omens.filter((omen) => ![...route, ahead].some((door) => door?.omens.includes(omen)));
}

function shiftOmens(draft: Draft, by: number): void {
  const { atlas, state } = draft;
  if (!state.ahead) return;
  const [omen] = by > 0 ? dice(draft).take(freshOmens(atlas, state), 1) : state.ahead.omens;
  if (omen !== undefined) tell(draft, { type: by > 0 ? "OmenAdded" : "OmenLifted", omen });
}

/** What an offer costs, and whether something may be left in place of that. */
export function dealOf(
  atlas: Atlas,
  { setup }: Facts,
  step: Step & { kind: "Offer" },
): Pick<Offer, "price" | "canSwap"> {
  const price = step.price ? step.price + termsOf(atlas, setup.depth, 0).surcharge : 0;
  return { price, canSwap: step.canTrade ?? !isKeepsakePool(step.pool) };
}

export function takeStep(draft: Draft, step: Step): void {
  const { atlas, state } = draft;
  if (step.kind === "MaxHp") changeMaxHp(draft, step.by);
  else if (step.kind === "Omens") shiftOmens(draft, step.by);
  else if (step.kind === "Gain") {
    for (const id of step.pool ? drawWares(draft, step.pool, 1) : [step.template as string]) gain(draft, id);
  } else if (step.kind === "Offer") {
    const options = drawWares(draft, step.pool, step.count);
    ask(draft, { kind: "offer", from: "scene", options, ...dealOf(atlas, state, step) });
  } else {
    const things = reworkable(atlas, state, step.how);
    if (!step.isRandom) ask(draft, { kind: "rework", how: step.how, options: [...new Set(things)] });
    else for (const id of dice(draft).take(things, 1)) rework(draft, step.how, id);
  }
}

function cardsAddedBy(atlas: Atlas, step: Step): number {
  if (step.kind === "Rework") return Number(step.how === "copy") - Number(step.how === "remove");
  if (step.kind !== "Gain") return 0;
  return Number(step.pool ? !isKeepsakePool(step.pool) : !isKeepsake(atlas, step.template as string));
}

/** Why these steps cannot all be taken. A price is never let off because there is nothing to pay it with. */
export function whyNotSteps(atlas: Atlas, facts: Facts, steps: readonly Step[]): JourneyRefusalCode | null {
  let [maxHp, cards, keepsakes] = [facts.maxHp, facts.pack.length, facts.keepsakes.length];
  for (const step of steps) {
    const added = cardsAddedBy(atlas, step);
    cards += added;
    if (step.kind === "MaxHp") maxHp += step.by;
    if (step.kind === "Rework" && step.how === "pawn" && --keepsakes < 0) return "noKeepsake";
    if (maxHp < 1) return "tooDear";
    if (added > 0 && cards > MOST_PACK) return "packFull";
    if (added < 0 && cards < LEAST_PACK) return "packThin";
  }
  return null;
}
