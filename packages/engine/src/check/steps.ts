import { type Effect, ruleFor } from "../effects/table.ts";
import type { Subject } from "../language/amount.ts";
import { type Host, kindsActedOn } from "../language/subjects.ts";
import { type Place, stepsOf } from "../language/walk.ts";
import { own } from "../model/lists.ts";
import { timerOf, type World } from "../model/world.ts";
import { z } from "../zod.ts";
import type { Reason } from "./finding.ts";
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
    return from.includes(into)
      ? null
      : [`"${template}" is a keepsake, and no card can become one. Use GainKeepsake`, ["becomesKeepsake", template]];
  if (from.every((kind) => kind === "keepsake"))
    return ["A keepsake can become only another keepsake. Use Create", ["keepsakeBecomes"]];
  const isInPile = card === "self" ? place.field === "effect" : (place.picker?.in ?? "hand") !== "hand";
  const comesBack = (): boolean => stepsOf(host).some(({ effect }) => effect.kind === "Move" && effect.to === "hand");
  return into === "world" && isInPile && !comesBack()
    ? [
        `"${template}" is a hazard, and only a card in hand can become one. Move it to the hand first, or use Create`,
        ["becomesHazard", template],
      ]
    : null;
}

/** One effect, where it stands. The paths are within it. */
export function checkStep(world: World, host: Host, effect: Effect, place: Place): Problem[] {
  const { field, trigger } = place;
  const problems: Problem[] = [];
  if (trigger?.early && mayAsk(effect)) {
    const cause = `${effect.kind} asks the player to choose, and an early trigger cannot wait for an answer`;
    problems.push(errorAt(["kind"], `${cause}. Remove "early"`, ["earlyAsks", effect.kind]));
  }
  const misfit = effect.kind === "Become" && whyNotBecome(world, host, effect, place);
  if (misfit) problems.push(errorAt(["template"], ...misfit));
  if (field === "onEndOfTurn" && effect.kind === "FreezeCards" && effect.duration === 1) {
    problems.push(
      warningAt(["duration"], "This freeze thaws before the player acts, so it locks nothing. Use 2 or more"),
    );
  }
  if (field === "effect" && effect.kind === "DestroySelf") {
    problems.push(
      warningAt(["kind"], 'DestroySelf does nothing on a player card. Use "exhaust": true', ["vanishesWhenPlayed"]),
    );
  }
  if (field === "onHatch" && effect.kind === "DestroySelf") {
    problems.push(
      warningAt(["kind"], "DestroySelf does nothing here: a hazard has left the game before it hatches", [
        "vanishesOnHatch",
      ]),
    );
  }
  const shiftsTimers = effect.kind === "ShiftTimer" || effect.kind === "ShiftAllTimers";
  if (shiftsTimers && !Object.values(world.templates).some(timerOf)) {
    problems.push(
      warningAt(["kind"], `${effect.kind} does nothing in a world where no hazard has a "timer"`, [
        "noTimers",
        effect.kind,
      ]),
    );
  }
  return problems;
}
