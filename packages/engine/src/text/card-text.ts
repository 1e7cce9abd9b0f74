import { type Effect, ruleFor } from "../effects/table.ts";
import type { Choice } from "../model/state.ts";
import { effectsOf, type Hook } from "../model/template.ts";
import { templateOf, type World } from "../model/world.ts";
import type { SeenCard } from "../view/seen.ts";
import { formatLine, joinLines, type Line } from "./line.ts";

export const HOOK_LABELS: Readonly<Record<Hook, string>> = {
  onCleared: "Cleared",
  onPartialClear: "Hit short",
  onDiscarded: "Discarded",
  onEndOfTurn: "End of turn",
  onHatch: "Hatches",
};

export const TIMER = "Timer";

export interface TextSection {
  /** Null for a player card's effect. */
  readonly hook: Hook | null;
  readonly sentences: readonly Line[];
}

export function effectText(world: World, effect: Effect, hook: Hook | null = null): Line[] {
  return ruleFor(effect).text(effect, { world, hook });
}

/** A card's rules, generated from its effects so that they cannot drift. A hook that does nothing is left out. */
export function cardText(world: World, templateId: string): TextSection[] {
  return effectsOf(templateOf(world, templateId))
    .map(({ field, effect }) => {
      const hook = field === "effect" ? null : field;
      return { hook, sentences: effectText(world, effect, hook) };
    })
    .filter((section) => section.sentences.length > 0);
}

/** Its keywords, and the properties that read like them. */
export function cardTraits(world: World, templateId: string): string[] {
  const template = templateOf(world, templateId);
  const traits = template.keywords.map((keyword) => keyword.replace(":", " "));
  if (template.kind === "player") return template.exhaust ? [...traits, "Exhaust"] : traits;
  if (template.timer) traits.push(`${TIMER} ${template.timer}`);
  return [...traits, ...(template.canExile ? [] : ["Fixed"]), ...(template.discardable ? [] : ["No discard"])];
}

/** A whole card as plain words: its name, cost, traits and rules. */
export function formatCard(world: World, templateId: string): string {
  const template = templateOf(world, templateId);
  const cost = template.kind === "player" ? `${template.energyCost} energy` : `hazard, cost ${template.cost}`;
  const rules = cardText(world, templateId).map(
    ({ hook, sentences }) => `${hook ? `${HOOK_LABELS[hook]}: ` : ""}${formatLine(joinLines(sentences, " "))}`,
  );
  return [`${[templateId, cost, ...cardTraits(world, templateId)].join(", ")}.`, ...rules].join(" ");
}

export function choicePrompt(choice: Choice<SeenCard>): Line {
  return ruleFor(choice.effect).choice?.prompt(choice.effect, choice) ?? [];
}

/** The text of one option of a `branch` choice. */
export function branchText(world: World, { effect }: Choice<SeenCard>, branch: number): Line {
  const chosen = ruleFor(effect).children?.(effect).effects[branch];
  const sentences = chosen ? effectText(world, chosen) : [];
  return sentences.length > 0 ? joinLines(sentences, " ") : [{ text: "Nothing." }];
}
