import type { Reference } from "../effects/rule.ts";
import type { RunModifiers } from "../model/modifiers.ts";
import type { GameState } from "../model/state.ts";
import { templateOf, timerOf, type World } from "../model/world.ts";
import { checkTogether } from "./declarations.ts";
import { OF_RULES } from "./messages.ts";
import { errorAt, type Problem, under, unknownAt } from "./problem.ts";
import { checkReference, checkTemplate } from "./templates.ts";

function checkAll(world: World, field: string, names: readonly string[], to: Reference["to"]): Problem[] {
  return [...new Set(names)].flatMap((name) => checkReference(world, { path: [field], to, name }, true));
}

export function checkModifiers(world: World, modifiers: RunModifiers): Problem[] {
  const guests = modifiers.keepsakes.map((host) => ({ host }));
  const clashes = guests.length > 0 ? checkTogether(world, guests) : [];
  return [
    ...clashes.map((problem) => ({ ...problem, path: ["modifiers", "keepsakes"] })),
    ...checkAll(world, "modifiers", [...(modifiers.starterDeck ?? []), ...modifiers.extraCards], "player"),
    ...checkAll(world, "modifiers", modifiers.startKeepsakes ?? [], "keepsake"),
    ...checkAll(world, "modifiers", modifiers.acts?.flat() ?? [], "world"),
    // The tag that one of these brings, such as an Omen's, need not be among the world's.
    ...modifiers.keepsakes.flatMap((blessing, index) =>
      under(["modifiers", "keepsakes", index], checkTemplate(world, { ...blessing, keywords: [] })),
    ),
  ];
}

/** That a stored state belongs to a world: each of its cards is one of that world's, in a zone for its kind. */
export function checkState(world: World, state: GameState): Problem[] {
  const names = (...zones: GameState["hand"][]): string[] => zones.flat().map((card) => card.templateId);
  const strangers = names(state.hand).filter((name) => !Object.hasOwn(world.templates, name));
  const mistimed = state.hand.filter(
    ({ templateId, timer }) => timer && !strangers.includes(templateId) && !timerOf(templateOf(world, templateId)),
  );
  return [
    ...strangers.map((name) => unknownAt(["hand"], "card", name)),
    ...names(mistimed).map((name) => errorAt(["hand"], OF_RULES.noTimer(name))),
    ...checkAll(
      world,
      "playerDraw",
      names(state.playerTop, state.playerDraw, state.playerDiscard, state.played, state.held, state.destroyed),
      "player",
    ),
    ...checkAll(world, "choice", state.choice?.offer ?? [], "card"),
    ...checkAll(world, "keepsakes", names(state.keepsakes.filter(({ id }) => id >= 0)), "keepsake"),
    ...state.keepsakes.flatMap(({ id }) =>
      -id > state.modifiers.keepsakes.length ? [errorAt(["keepsakes"], OF_RULES.unknownBlessing)] : [],
    ),
    ...checkAll(world, "worldDraw", [...names(state.worldTop), ...state.worldDraw], "world"),
  ];
}
