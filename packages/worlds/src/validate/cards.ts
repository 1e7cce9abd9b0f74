import {
  type Checked,
  checkSchema,
  checkWorld,
  errorAt,
  type Path,
  type Problem,
  under,
  usesOf,
  type World,
} from "@walkers-wake/engine";
import { respell } from "../json/respell.ts";
import { cardsSchema, expandCopies, type WorldCards } from "../schema/cards.ts";
import { SHARED_TEMPLATES, STARTER_DECK } from "../shared/index.ts";
import { checkDistinct, checkNotShared, keysAt, namesFor } from "./names.ts";

export interface CompiledCards {
  readonly cards: WorldCards;
  readonly world: World;
}

function assemble(cards: WorldCards): World {
  return {
    id: cards.worldId,
    threat: cards.threat,
    startHeat: cards.startHeat,
    startLight: cards.startLight,
    templates: { ...cards.cardTemplates, ...SHARED_TEMPLATES },
    boonPools: cards.boonPools,
    starterDeck: STARTER_DECK,
    acts: cards.deckComposition.acts.map((act) => ({ name: act.name, cards: expandCopies(act.cards) })),
  };
}

/** Where a part of the compiled world was written in `cards.json`. */
function sourcePath(cards: WorldCards, path: Path): Path {
  const [field, act, , copy] = path;
  if (field === "templates") return ["cardTemplates", ...path.slice(1)];
  if (field !== "acts") return path;
  if (typeof act !== "number" || typeof copy !== "number") return ["deckComposition", "acts"];
  let copies = 0;
  const entry = cards.deckComposition.acts[act]?.cards.findIndex(({ count }) => {
    copies += count;
    return copy < copies;
  });
  return ["deckComposition", "acts", act, "cards", entry ?? 0, "templateId"];
}

function checkRules(cards: WorldCards, world: World): Problem[] {
  const problems = checkWorld(world).map((problem) => ({ ...problem, path: sourcePath(cards, problem.path) }));
  // Each copy of a card in an act reports the same line.
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}

function checkMechanics({ cardTemplates, owns, borrows }: WorldCards): Problem[] {
  return Object.entries(cardTemplates).flatMap(([id, template]) =>
    usesOf(template).flatMap(({ path, word, mechanic }) =>
      mechanic && !owns.includes(mechanic) && !borrows.includes(mechanic)
        ? [
            errorAt(
              ["cardTemplates", id, ...path],
              `${word} belongs to the ${mechanic} mechanic: add "${mechanic}" to "borrows"`,
            ),
          ]
        : [],
    ),
  );
}

/** The value is null only if the schema fails: the other checks leave it for the rest of the bundle to use. */
export function compileCards(data: unknown): Checked<CompiledCards> {
  const typed = respell(data, cardsSchema);
  const cardNames = keysAt(typed, "cardTemplates");
  const poolNames = keysAt(typed, "boonPools");
  const { value: cards, problems } = checkSchema(
    cardsSchema,
    respell(typed, cardsSchema, namesFor(cardNames, poolNames)),
  );
  const naming = [
    ...under(["cardTemplates"], [...checkDistinct(cardNames), ...checkNotShared(cardNames)]),
    ...under(["boonPools"], checkDistinct(poolNames)),
  ];
  if (!cards) return { value: null, problems: [...problems, ...naming] };
  const world = assemble(cards);
  return { value: { cards, world }, problems: [...naming, ...checkRules(cards, world), ...checkMechanics(cards)] };
}
