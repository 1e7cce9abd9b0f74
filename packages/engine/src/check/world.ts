import { countersSchema, marksSchema } from "../language/declarations.ts";
import { powersSchema } from "../language/powers.ts";
import { possibleCards } from "../model/decks.ts";
import { DOOR, SUMMON_DOOR, THE_WALKER } from "../model/exit.ts";
import { amountField, countField, nameField } from "../model/fields.ts";
import { ACT_COUNT, LIMITS } from "../model/limits.ts";
import { stampsSchema } from "../model/packs.ts";
import { templateSchema } from "../model/template.ts";
import type { Act, World } from "../model/world.ts";
import { z } from "../zod.ts";
import { checkDeclarations } from "./declarations.ts";
import { OF_RULES } from "./messages.ts";
import { errorAt, type Problem, under } from "./problem.ts";
import { checkReference } from "./templates.ts";

const cardList = z.array(nameField).max(LIMITS.cards);

export const MOST_TAGS = 20;

/** A world's own tags. None may read as a word that the rules give a meaning to. */
export const tagsSchema = z
  .array(
    nameField
      .max(16)
      .regex(/^[^:]+$/, OF_RULES.tagWithColon)
      .refine((tag) => !/^(concealed|(exhaust|fixed|frozen|no discard)$)/i.test(tag), {
        error: OF_RULES.reservedTag,
        params: { code: "reserved" },
      }),
  )
  .max(MOST_TAGS);

const actSchema = z.strictObject({
  name: nameField,
  cards: cardList,
  some: z.strictObject({ count: amountField, from: cardList }).optional(),
});

/** A compiled world as it is stored. It is safe to play only once `checkWorld` has also passed it. */
export const worldSchema: z.ZodType<World> = z.strictObject({
  id: nameField,
  threat: nameField,
  startHeat: countField,
  startLight: countField,
  tags: tagsSchema.optional(),
  templates: z.record(nameField, templateSchema),
  boonPools: z.record(nameField, cardList),
  poolWeights: z.record(nameField, z.array(amountField).max(LIMITS.cards)).optional(),
  counters: countersSchema.optional(),
  marks: marksSchema.optional(),
  rules: powersSchema.optional(),
  starterDeck: cardList,
  acts: z.array(actSchema).length(ACT_COUNT),
  packs: stampsSchema.optional(),
});

function checkList(world: World, names: readonly string[], to: "player" | "world"): Problem[] {
  return names.flatMap((name, index) => checkReference(world, { path: [index], to, name }, true));
}

function checkAct(world: World, { cards, some }: Act): Problem[] {
  const problems = under(["cards"], checkList(world, cards, "world"));
  if (!some) return problems;
  const { count, from } = some;
  const walker = from.indexOf(THE_WALKER);
  return [
    ...problems,
    ...under(["some", "from"], checkList(world, from, "world")),
    ...(walker < 0 ? [] : [errorAt(["some", "from", walker], OF_RULES.walkerOptional(THE_WALKER))]),
    ...(count > from.length ? [errorAt(["some", "count"], OF_RULES.tooFewToDeal(count, from.length))] : []),
  ];
}

/** All that the rules rely on: a world with no error here cannot make `reduce` throw. */
export function checkWorld(world: World): Problem[] {
  const dealt = world.acts.flatMap((act) => act.cards);
  const closes = dealt.indexOf(THE_WALKER) === dealt.length - 1 && world.acts.at(-1)?.cards.at(-1) === THE_WALKER;
  return [
    ...checkDeclarations(world),
    ...checkReference(world, { path: ["threat"], to: "world", name: world.threat }),
    ...checkReference(world, { path: ["templates"], to: "world", name: DOOR }),
    ...checkReference(world, { path: ["templates"], to: "player", name: SUMMON_DOOR }),
    ...under(["starterDeck"], checkList(world, world.starterDeck, "player")),
    ...world.acts.flatMap((act, index) => under(["acts", index], checkAct(world, act))),
    ...(closes ? [] : [errorAt(["acts"], OF_RULES.walkerNotLast(THE_WALKER, ACT_COUNT), "walkerNotLast")]),
    ...(world.acts.flatMap(possibleCards).length + world.starterDeck.length > LIMITS.cards
      ? [errorAt(["acts"], OF_RULES.tooManyCards(LIMITS.cards))]
      : []),
  ];
}
