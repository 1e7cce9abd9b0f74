import { type Effect, ruleFor } from "../effects/table.ts";
import type { Subject } from "../language/amount.ts";
import { type Host, kindsActedOn } from "../language/subjects.ts";
import { type Place, stepsOf } from "../language/walk.ts";
import { own } from "../model/lists.ts";
import { timerOf, type World } from "../model/world.ts";
import { z } from "../zod.ts";
import type { Reason } from "./finding.ts";
import { OF_RULES } from "./messages.ts";
import { errorAt, type Problem, warningAt } from "./problem.ts";

/** Whether it acts on `it` or `self`, which its schema shows by the field `card`. */
export function actsOnCard(effect: Effect): effect is Effect & { readonly card?: Subject } {
  const { schema } = ruleFor(effect);
  return schema instanceof z.ZodObject && "card" in schema.shape;
}

export function mayAsk(effect: Effect): boolean {
  const { choice, leadsToAsking } = ruleFor(effect);
  return choice ? (choice.isAsked?.(effect) ?? true) : (leadsToAsking?.(effect) ?? false);
}

function whyNotBecome(
  world: World,
  host: Host,
  { template, card }: Effect & { kind: "Become" },
  place: Place,
): Reason | null {
  const [into, from] = [own(world.templates, template)?.kind, kindsActedOn(host, place, card)];
  if (!into || from.length === 0) return null;
  if (into === "keepsake")
    return from.includes(into) ? null : [OF_RULES.becomesKeepsake(template), ["becomesKeepsake", template]];
  if (from.every((kind) => kind === "keepsake")) return [OF_RULES.keepsakeBecomes, ["keepsakeBecomes"]];
  const isInPile = card === "self" ? place.field === "effect" : (place.picker?.in ?? "hand") !== "hand";
  const comesBack = (): boolean => stepsOf(host).some(({ effect }) => effect.kind === "Move" && effect.to === "hand");
  return into === "world" && isInPile && !comesBack()
    ? [OF_RULES.becomesHazard(template), ["becomesHazard", template]]
    : null;
}

/** One effect, where it stands. The paths are within it. */
export function checkStep(world: World, host: Host, effect: Effect, place: Place): Problem[] {
  const { field, trigger } = place;
  const problems: Problem[] = [];
  if (trigger?.early && mayAsk(effect)) {
    problems.push(errorAt(["kind"], OF_RULES.earlyAsks(effect.kind), ["earlyAsks", effect.kind]));
  }
  const misfit = effect.kind === "Become" && whyNotBecome(world, host, effect, place);
  if (misfit) problems.push(errorAt(["template"], ...misfit));
  if (field === "onEndOfTurn" && effect.kind === "FreezeCards" && effect.duration === 1) {
    problems.push(warningAt(["duration"], OF_RULES.thawsAtOnce));
  }
  if (field === "effect" && effect.kind === "DestroySelf") {
    problems.push(warningAt(["kind"], OF_RULES.vanishesWhenPlayed, ["vanishesWhenPlayed"]));
  }
  if (field === "onHatch" && effect.kind === "DestroySelf") {
    problems.push(warningAt(["kind"], OF_RULES.vanishesOnHatch, ["vanishesOnHatch"]));
  }
  const shiftsTimers = effect.kind === "ShiftTimer" || effect.kind === "ShiftAllTimers";
  if (shiftsTimers && !Object.values(world.templates).some(timerOf)) {
    problems.push(warningAt(["kind"], OF_RULES.noTimers(effect.kind), ["noTimers", effect.kind]));
  }
  return problems;
}
