import {
  type Checked,
  checkNesting,
  checkWorld,
  errorAt,
  hasErrors,
  inEveryHost,
  LIMITS,
  MOST_COUNTERS,
  MOST_MARKS,
  MOST_TAGS,
  type Path,
  type Problem,
  stepsOf,
  under,
  type World,
} from "@walkers-wake/engine";
import { foldName, isRecord, respellKeys, speller, valueAt } from "../json/respell.ts";
import { OF_WORLD } from "../messages/world.ts";
import { CARD_LIMITS, cardsSchema, compileWritten, expandCopies, type WorldCards } from "../schema/cards.ts";
import { SHARED_TEMPLATES, STARTER_DECK } from "../shared/index.ts";
import { findDead } from "./dead.ts";
import { findIdleKeywords } from "./keywords.ts";
import { checkNaming, checkTags, keysAt, namesFor } from "./names.ts";
import { readSource } from "./source.ts";
import { findUnanswered } from "./unanswered.ts";
import { findUnused } from "./unused.ts";
import { writtenPath } from "./written.ts";

interface CompiledCards {
  readonly cards: WorldCards;
  readonly world: World;
}

export function assemble(cards: WorldCards): World {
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
    acts: cards.deckComposition.acts.map(({ name, cards: copies, some }) => ({
      name,
      cards: expandCopies(copies),
      ...(some && { some: { count: some.count, from: expandCopies(some.from) } }),
    })),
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
  const [field, index, part, copy, optionalCopy] = path;
  if (field === "starterDeck") return [field, ...lineOf(cards.starterDeck, Number(index))];
  if (field !== "acts") return writtenPath(cards, path) ?? path;
  if (typeof index !== "number" || copy === undefined) return ["deckComposition", "acts"];
  const [act, at] = [cards.deckComposition.acts[index], ["deckComposition", "acts", index]];
  if (part === "cards") return [...at, part, ...lineOf(act?.cards, Number(copy))];
  return [...at, "some", copy, ...(copy === "from" ? lineOf(act?.some?.from, Number(optionalCopy)) : [])];
}

function inSource(cards: WorldCards, found: readonly Problem[]): Problem[] {
  const problems = found.map((problem) => ({ ...problem, path: sourcePath(cards, problem.path) }));
  // Each copy of a card in an act reports the same line.
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}

export function checkLength(world: World): Problem[] {
  return inEveryHost(world, (host, [field]) => {
    const tooLong = field === "rules" ? OF_WORLD.longRules : field === "marks" ? OF_WORLD.longMark : OF_WORLD.longCard;
    const { effects } = CARD_LIMITS;
    return stepsOf(host).length > effects ? [errorAt([], tooLong(effects))] : [];
  });
}

/** Counted before anything is expanded, so that the refusal is quick. */
function checkCopies({ deckComposition, starterDeck = [] }: WorldCards): Problem[] {
  const copies = [...starterDeck, ...deckComposition.acts.flatMap((act) => [...act.cards, ...(act.some?.from ?? [])])];
  const total = copies.reduce((sum, { count }) => sum + count, 0);
  return total > LIMITS.cards ? [errorAt(["deckComposition"], OF_WORLD.tooManyCopies(LIMITS.cards, total))] : [];
}

const MOST_NAMES = {
  ...{ cardTemplates: CARD_LIMITS.templates, boonPools: CARD_LIMITS.pools },
  ...{ counters: MOST_COUNTERS, marks: MOST_MARKS },
};

function checkCounts(data: unknown): Problem[] {
  return Object.entries(MOST_NAMES).flatMap(([field, most]) => {
    const { length } = keysAt(data, field);
    return length > most ? [errorAt([field], OF_WORLD.tooManyNames(field, most, length))] : [];
  });
}

/** A slip where a thing is named makes it seem unused. So while there are errors, only one that nothing names is. */
function unmentioned(data: unknown, errors: readonly Problem[]): (unused: Problem) => boolean {
  const text = foldName(JSON.stringify(data) + errors.map(({ message }) => message).join());
  return ({ path }) => path.length === 2 && text.split(foldName(JSON.stringify(path[1]))).length === 2;
}

/** A list with one bad keyword still declares the others. */
function tagsIn(data: unknown): string[] {
  const tags = valueAt(data, ["keywords"]);
  return Array.isArray(tags) && tags.length <= MOST_TAGS ? tags.filter((tag) => typeof tag === "string") : [];
}

/** With errors, the value holds stand-ins: it serves to check the rest of the bundle, and not to play. */
export function compileCards(data: unknown): Checked<CompiledCards> {
  const typed = isRecord(data) ? respellKeys(data, speller(Object.keys(cardsSchema.shape))) : data;
  const tooLarge = [...checkNesting(typed), ...checkCounts(typed)];
  if (tooLarge.length > 0) return { value: null, problems: tooLarge };
  const naming = [...checkNaming(typed), ...under(["keywords"], checkTags(tagsIn(typed)))];
  const source = readSource(cardsSchema, typed, (meant) => namesFor(meant, tagsIn(meant)));
  const { value: cards } = source;
  const tooLong = cards ? checkCopies(cards) : [];
  if (!cards || tooLong.length > 0) return { value: null, problems: source.report([...naming, ...tooLong]) };
  const world = assemble(cards);
  // With no cards at all, every name would be unknown.
  const lack = source.report([]);
  if (!isRecord(typed) || lack.some(({ path }) => String(path) === "cardTemplates"))
    return { value: null, problems: lack };
  const problems = source.report([...naming, ...inSource(cards, [...checkWorld(world), ...checkLength(world)])]);
  const isValid = !hasErrors(problems);
  const unused = findUnused(cards, world).filter(isValid ? () => true : unmentioned(typed, problems));
  // A stand-in for one mistake can make any part seem dead.
  const idle = inSource(cards, [
    ...findUnanswered(world),
    ...(isValid ? [...findDead(world), ...findIdleKeywords(world)] : []),
  ]);
  return { value: { cards, world }, problems: [...problems, ...unused, ...idle] };
}
