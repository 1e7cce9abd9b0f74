import {
  type Checked,
  checkWorld,
  errorAt,
  hasErrors,
  LIMITS,
  type Path,
  type Problem,
  stepsOf,
  tagsSchema,
  under,
  type World,
} from "@walkers-wake/engine";
import { foldName, isRecord, respellKeys, speller } from "../json/respell.ts";
import { CARD_LIMITS, cardsSchema, compileWritten, expandCopies, type WorldCards } from "../schema/cards.ts";
import { SHARED_TEMPLATES, STARTER_DECK } from "../shared/index.ts";
import { findUnanswered, findUnused } from "./idle.ts";
import { checkDistinct, checkNotShared, checkTags, keysAt, namesFor } from "./names.ts";
import { readSource } from "./source.ts";

export interface CompiledCards {
  readonly cards: WorldCards;
  readonly world: World;
}

function assemble(cards: WorldCards): World {
  const written = compileWritten(cards);
  return {
    id: cards.worldId,
    threat: cards.threat,
    startHeat: cards.startHeat,
    startLight: cards.startLight,
    ...(cards.keywords.length > 0 ? { tags: cards.keywords } : {}),
    ...written,
    templates: { ...written.templates, ...SHARED_TEMPLATES },
    starterDeck: cards.starterDeck ? expandCopies(cards.starterDeck) : STARTER_DECK,
    acts: cards.deckComposition.acts.map((act) => ({ name: act.name, cards: expandCopies(act.cards) })),
  };
}

/** The line of a list of copies that one copy came from. */
function lineOf(lines: WorldCards["starterDeck"], copy: number): Path {
  let copies = 0;
  const line = lines?.findIndex(({ count }) => {
    copies += count;
    return copy < copies;
  });
  return [line ?? 0, "templateId"];
}

/** Where a part of the compiled world was written in `cards.json`. */
function sourcePath(cards: WorldCards, path: Path): Path {
  const [field, index, , copy] = path;
  if (field === "templates") return ["cardTemplates", ...path.slice(1)];
  if (field === "starterDeck") return [field, ...lineOf(cards.starterDeck, Number(index))];
  if (field !== "acts") return path;
  if (typeof index !== "number" || typeof copy !== "number") return ["deckComposition", "acts"];
  return ["deckComposition", "acts", index, "cards", ...lineOf(cards.deckComposition.acts[index]?.cards, copy)];
}

function checkRules(cards: WorldCards, world: World): Problem[] {
  const problems = checkWorld(world).map((problem) => ({ ...problem, path: sourcePath(cards, problem.path) }));
  // Each copy of a card in an act reports the same line.
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}

function checkLength({ cardTemplates }: WorldCards): Problem[] {
  return Object.entries(cardTemplates).flatMap(([id, template]) =>
    stepsOf(template).length > CARD_LIMITS.effects
      ? [errorAt(["cardTemplates", id], `A card holds at most ${CARD_LIMITS.effects} effects`)]
      : [],
  );
}

/** Counted before anything is expanded, so that the refusal is quick. */
function checkCopies({ deckComposition, starterDeck = [] }: WorldCards): Problem[] {
  const copies = [...starterDeck, ...deckComposition.acts.flatMap((act) => act.cards)];
  const total = copies.reduce((sum, { count }) => sum + count, 0);
  return total > LIMITS.cards
    ? [errorAt(["deckComposition"], `A run can hold at most ${LIMITS.cards} cards, and this one has ${total}`)]
    : [];
}

function checkCount(field: string, names: readonly string[], most: number): Problem[] {
  return names.length > most ? [errorAt([field], `A world has at most ${most} ${field}, not ${names.length}`)] : [];
}

/** A slip where a card is named makes the card seem unused. So while there are errors, only one that nothing names is. */
function unmentioned(data: unknown, errors: readonly Problem[]): (unused: Problem) => boolean {
  const text = foldName(JSON.stringify(data) + errors.map(({ message }) => message).join());
  return ({ path }) => text.split(foldName(JSON.stringify(path[1]))).length === 2;
}

/** With errors, the value holds stand-ins: it serves to check the rest of the bundle, and not to play. */
export function compileCards(data: unknown): Checked<CompiledCards> {
  const typed = isRecord(data) ? respellKeys(data, speller(Object.keys(cardsSchema.shape))) : data;
  const cardNames = keysAt(typed, "cardTemplates");
  const poolNames = keysAt(typed, "boonPools");
  const tooMany = [
    ...checkCount("cardTemplates", cardNames, CARD_LIMITS.templates),
    ...checkCount("boonPools", poolNames, CARD_LIMITS.pools),
  ];
  if (tooMany.length > 0) return { value: null, problems: tooMany };
  const tags = isRecord(typed) ? (tagsSchema.safeParse(typed.keywords).data ?? []) : [];
  const naming = [
    ...under(["cardTemplates"], [...checkDistinct(cardNames), ...checkNotShared(cardNames)]),
    ...under(["boonPools"], checkDistinct(poolNames)),
    ...under(["keywords"], checkTags(tags)),
  ];
  const source = readSource(cardsSchema, typed, namesFor(cardNames, poolNames, tags));
  const { value: cards } = source;
  const tooLong = cards ? checkCopies(cards) : [];
  if (!cards || tooLong.length > 0) return { value: null, problems: source.report([...naming, ...tooLong]) };
  const world = assemble(cards);
  const problems = source.report([...naming, ...checkRules(cards, world), ...checkLength(cards)]);
  const unused = findUnused(cards, world).filter(hasErrors(problems) ? unmentioned(typed, problems) : () => true);
  return { value: { cards, world }, problems: [...problems, ...unused, ...findUnanswered(cards)] };
}
