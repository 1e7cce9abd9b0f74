import { type Effect, ruleFor } from "../effects/table.ts";
import { isCount, scaled } from "../language/amount.ts";
import type { Choice } from "../model/state.ts";
import type { World } from "../model/world.ts";
import type { SeenCard } from "../view/seen.ts";
import { orNothing } from "./clauses.ts";
import type { TextContext } from "./context.ts";
import { textContext, worded } from "./effect-text.ts";
import { capital, passage, sentence } from "./grammar.ts";
import { formatLine, type Line, line } from "./line.ts";
import { culprit, mentionOf } from "./narrate.ts";

/** A question is read away from its card, so it names the cards that it speaks of. */
function contextOf(world: World, { cause, it }: Choice<SeenCard>): TextContext {
  const field = cause.kind === "hook" ? cause.hook : cause.kind === "card" ? "effect" : "trigger";
  return textContext(world, field, {
    ...("card" in cause && { self: mentionOf(cause.card) }),
    ...(it && { it: mentionOf(it) }),
  });
}

/** By the time that a step asks, `That` is a plain number. */
function effectOf({ effect, that = 0 }: Choice<SeenCard>): Effect {
  return JSON.parse(JSON.stringify(effect), (field, value) => {
    if (!isCount(value) || value.kind !== "That") return value;
    return field === "by" ? scaled(that, value) : Math.max(0, scaled(that, value));
  });
}

/** What a choice asks, as a clause: "choose a hazard to hit". */
export function choiceClause(world: World, choice: Choice<SeenCard>): Line {
  const [effect, context] = [effectOf(choice), contextOf(world, choice)];
  const rule = ruleFor(effect).choice;
  if (!rule) return [];
  // How many to pick is in the question, and a hit's size is in the preview, so only what a prompt quotes is explained.
  const quoted = Object.entries(effect).filter(
    ([field, value]) => field !== "bonus" && (!isCount(value) || field === rule.quotes),
  );
  const [plain, tail] = worded(ruleFor(effect).nests ? effect : (Object.fromEntries(quoted) as Effect), context);
  return line`${rule.prompt(plain, choice, context)}${tail}`;
}

export function choicePrompt(world: World, choice: Choice<SeenCard>): Line {
  return capital(choiceClause(world, choice));
}

/** What a choice does to what is picked, in a word. No one word says what a `With` does. */
export function choiceVerb(world: World, choice: Choice<SeenCard>): Line {
  if (choice.effect.kind === "With") return line`choose`;
  return line`${choiceClause(world, choice).find(({ icon }) => icon) ?? []}`;
}

/** The name of what is asking, as a heading. */
export function askerOf({ cause }: Choice<SeenCard>): string {
  return formatLine(capital(line`${culprit(cause)}`));
}

/** The text of one option of a `branch` choice, after its label if it has one. */
export function branchText(world: World, choice: Choice<SeenCard>, branch: number): Line {
  const effect = effectOf(choice);
  const { branches = [], labels = [] } = effect.kind === "Modal" ? effect : {};
  const [chosen, label, context] = [branches[branch], labels[branch], contextOf(world, choice)];
  const text = sentence(passage(orNothing(chosen ? context.say(chosen, context) : [])));
  return label ? line`${label}: ${text}` : text;
}
