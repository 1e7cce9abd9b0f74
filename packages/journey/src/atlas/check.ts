import {
  checkDeclarations,
  checkReference,
  checkRules,
  checkWorld,
  EXIT_CARDS,
  errorAt,
  type Path,
  type Problem,
  type Reference,
  under,
} from "@walkers-wake/engine";
import { GIFT, LEAST_PACK, MOST_PACK, THE_WAKE } from "../model/limits.ts";
import { OF_JOURNEY } from "../text/messages.ts";
import { type Atlas, deckCards, givenByScenes } from "./atlas.ts";
import { catalogueOf } from "./catalogue.ts";

/** All that the Journey's rules rely on: an Atlas with no error here cannot make its reducer throw. */
export function checkAtlas(atlas: Atlas): Problem[] {
  const { rules, guests, scenes, wares, omens, shared } = atlas;
  const catalogue = catalogueOf(atlas);
  const named = (path: Path, ids: readonly string[], to: Reference["to"], world = catalogue): Problem[] =>
    ids.flatMap((name) => checkReference(world, { path, to, name }, true));
  const unless = (isSound: boolean, path: Path, message: string): Problem[] =>
    isSound ? [] : [errorAt(path, message)];
  const given = [...Object.keys(wares), ...givenByScenes(atlas)];
  const decks = Object.keys(rules.decks).map((deck) => deckCards(atlas, deck));
  const ids = guests.map(({ world }) => world.id);
  const turns = rules.wake.intents.map((effect) => ({ on: "turnEnd", effect }) as const);
  return [
    ...checkDeclarations(catalogue),
    ...named(["shared"], [...shared, ...EXIT_CARDS], "card"),
    ...named(["wares"], given, "card"),
    ...unless(!given.some((id) => atlas.templates[id]?.kind === "world"), ["wares"], OF_JOURNEY.hazardCarried),
    ...named(["omens"], omens, "keepsake"),
    ...named(["rules"], [rules.bag.template, rules.wake.threat], "world"),
    ...named(["rules", "decks"], [...decks.flat(), ...rules.depths.flatMap(({ cards = [] }) => cards)], "player"),
    ...unless(
      decks.length > 0 && decks.every(({ length }) => length >= LEAST_PACK && length <= MOST_PACK),
      ["rules", "decks"],
      OF_JOURNEY.badDecks(LEAST_PACK, MOST_PACK),
    ),
    ...under(["rules", "wake", "rules"], checkRules(catalogue, rules.wake.rules, true)),
    ...under(["rules", "wake", "intents"], checkRules(catalogue, { triggers: turns })),
    ...[GIFT, ...atlas.stops, ...atlas.encounters].flatMap((id) =>
      unless(Object.hasOwn(scenes, id), ["scenes"], OF_JOURNEY.unknownScene(id)),
    ),
    ...unless(new Set([...ids, THE_WAKE]).size > ids.length, ["guests"], OF_JOURNEY.sameId),
    ...guests.flatMap(({ world, memories, mask, always }, place) =>
      under(
        ["guests", place],
        [
          ...under(["world"], checkWorld(world)),
          ...named(["memories"], memories, "keepsake"),
          ...named(["mask"], [mask], "world"),
          ...named(["always"], always.flat(), "world", world),
        ],
      ),
    ),
  ];
}
