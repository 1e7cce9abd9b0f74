import {
  checkReference,
  errorAt,
  followedBy,
  hostsOf,
  type Path,
  type Problem,
  referencesOf,
  type Template,
  under,
  usesOf,
  type World,
  warningAt,
} from "@walkers-wake/engine";
import { type Book, ENCOUNTER, GIFT, LEAST_PACK, MOST_PACK, partsFor } from "@walkers-wake/journey";
import { own } from "@walkers-wake/progression";
import { HINTS } from "../messages/hints.ts";
import { OF_IDLE } from "../messages/idle.ts";
import { OF_PACKS } from "../messages/packs.ts";
import { didYouMean } from "../validate/hints.ts";
import type { PackCards, Placing } from "./schema.ts";

/** A card of the Journey is played in every world, so it can count on nothing that only some have. */
export function findHomebound(world: World): Problem[] {
  return hostsOf(world).flatMap(({ host, path }) =>
    under(path, [
      ...usesOf(host).map((use) => errorAt(use.path, OF_PACKS.mechanicStays(use.mechanic))),
      ...referencesOf(host).flatMap((each) => (each.to === "pool" ? errorAt(each.path, OF_PACKS.poolStays) : [])),
    ]),
  );
}

export function checkPlacing(book: Book, world: World, { cardTemplates }: PackCards, placing: Placing): Problem[] {
  const { offers = [], omens = [], encounters = {}, decks = {} } = placing;
  const builds = [...new Set(Object.values(book.wares).flatMap((ware) => ware.builds))];
  const carried = (path: Path, name: string): Problem[] =>
    own(world.templates, name)?.kind === "world"
      ? [errorAt(path, OF_PACKS.hazardCarried(name))]
      : checkReference(world, { path, to: "card", name });
  const ours = (path: Path, name: string, problems: Problem[]): Problem[] =>
    problems.length > 0 || Object.hasOwn(cardTemplates, name)
      ? problems
      : [errorAt(path, OF_PACKS.notOfPack(name), ["notOfPack", name])];
  return [
    ...offers.flatMap(({ templateId: name, build }, line) => {
      const path = ["offers", line, "templateId"];
      const isOmen = omens.includes(name) || Object.hasOwn(book.omens, name);
      const fix = build && (didYouMean(build, builds) ?? HINTS.useOneOf(builds));
      return [
        ...ours(path, name, isOmen ? [errorAt(path, OF_PACKS.omenOffered(name))] : carried(path, name)),
        ...(build && !builds.includes(build)
          ? [errorAt(["offers", line, "build"], followedBy(OF_PACKS.unknownBuild(build), fix))]
          : []),
      ];
    }),
    ...omens.flatMap((name, line) => {
      const path = ["omens", line];
      if (own(book.wares, name)) return errorAt(path, OF_PACKS.offerAsOmen(name));
      return ours(path, name, checkReference(world, { path, to: "keepsake", name }));
    }),
    ...Object.entries(encounters).flatMap(([name, { options }]) =>
      under(
        ["encounters", name],
        [
          ...([GIFT, ENCOUNTER, ...Object.keys(book.scenes.stops)].includes(name)
            ? [errorAt([], OF_PACKS.stopsName(name))]
            : []),
          ...options.flatMap(({ steps }, option) =>
            steps.flatMap((step, place) =>
              step.kind === "Gain" && step.template
                ? carried(["options", option, "steps", place, "template"], step.template)
                : [],
            ),
          ),
        ],
      ),
    ),
    ...Object.entries(decks).flatMap(([deck, { cards }]) => {
      const size = cards.reduce((sum, { count }) => sum + count, 0);
      const isFit = size >= LEAST_PACK && size <= MOST_PACK;
      return under(
        ["decks", deck, "cards"],
        [
          ...(isFit ? [] : [errorAt([], OF_PACKS.deckSize(size, LEAST_PACK, MOST_PACK))]),
          ...cards.flatMap(({ templateId: name }, line) =>
            checkReference(world, { path: [line, "templateId"], to: "player", name }),
          ),
        ],
      );
    }),
  ];
}

export function findUnmet(base: World, world: World, templates: Record<string, Template>, placing: Placing): Problem[] {
  const { offers = [], omens = [], encounters = {}, decks = {} } = placing;
  const steps = Object.values(encounters).flatMap(({ options }) => options.flatMap((option) => option.steps));
  const met = partsFor({ templates: world.templates, marks: world.marks ?? {} }, [
    ...[...Object.keys(base.templates), ...omens],
    ...[...offers, ...Object.values(decks).flatMap(({ cards }) => cards)].map(({ templateId }) => templateId),
    ...steps.flatMap((step) => (step.kind === "Gain" && step.template) || []),
  ]).templates;
  return Object.keys(templates).flatMap((id) =>
    Object.hasOwn(met, id)
      ? []
      : warningAt(["cardTemplates", id], followedBy(OF_IDLE.neverAppears(id), HINTS.giveInJourney), [
          "unmetInJourney",
          id,
        ]),
  );
}

/** The common Memories and Mask stand in for a world's, and are no pack's to replace. */
export function checkNotCommon({ common }: Book, { cardTemplates }: PackCards): Problem[] {
  return [...Object.keys(common.memories), common.mask.name].flatMap((id) =>
    Object.hasOwn(cardTemplates, id) ? errorAt(["cardTemplates", id], OF_PACKS.commonName(id)) : [],
  );
}
