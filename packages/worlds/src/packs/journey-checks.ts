import {
  checkReference,
  counted,
  errorAt,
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
import { didYouMean } from "../validate/hints.ts";
import type { PackCards, Placing } from "./schema.ts";

/** A card of the Journey is played in every world, so it can count on nothing that only some have. */
export function findHomebound(world: World): Problem[] {
  return hostsOf(world).flatMap(({ host, path }) =>
    under(path, [
      ...usesOf(host).map((use) =>
        errorAt(use.path, `This uses ${use.mechanic}, which only some worlds have. Restate it in common rules`),
      ),
      ...referencesOf(host).flatMap((each) =>
        each.to === "pool" ? errorAt(each.path, "No pool travels between worlds. Name a card in its place") : [],
      ),
    ]),
  );
}

export function checkPlacing(book: Book, world: World, { cardTemplates }: PackCards, placing: Placing): Problem[] {
  const { offers = [], omens = [], encounters = {}, decks = {} } = placing;
  const builds = [...new Set(Object.values(book.wares).flatMap((ware) => ware.builds))];
  const carried = (path: Path, name: string): Problem[] =>
    own(world.templates, name)?.kind === "world"
      ? [errorAt(path, `"${name}" is a hazard, which cannot be carried. Name a card or a keepsake`)]
      : checkReference(world, { path, to: "card", name });
  const ours = (path: Path, name: string, problems: Problem[]): Problem[] =>
    problems.length > 0 || Object.hasOwn(cardTemplates, name)
      ? problems
      : [
          errorAt(path, `"${name}" is not this pack's. Name one from "cardTemplates" in cards.json`, [
            "notOfPack",
            name,
          ]),
        ];
  return [
    ...offers.flatMap(({ templateId: name, build }, line) => {
      const path = ["offers", line, "templateId"];
      const isOmen = omens.includes(name) || Object.hasOwn(book.omens, name);
      const fix = build && (didYouMean(build, builds) || `. Use one of: ${builds.join(", ")}`);
      return [
        ...ours(
          path,
          name,
          isOmen ? [errorAt(path, `"${name}" is an Omen, so it cannot be offered too`)] : carried(path, name),
        ),
        ...(build && !builds.includes(build)
          ? [errorAt(["offers", line, "build"], `There is no build "${build}"${fix}`)]
          : []),
      ];
    }),
    ...omens.flatMap((name, line) => {
      const path = ["omens", line];
      if (own(book.wares, name))
        return errorAt(path, `"${name}" is offered, so it cannot be an Omen too. Rename yours`);
      return ours(path, name, checkReference(world, { path, to: "keepsake", name }));
    }),
    ...Object.entries(encounters).flatMap(([name, { options }]) =>
      under(
        ["encounters", name],
        [
          ...([GIFT, ENCOUNTER, ...Object.keys(book.scenes.stops)].includes(name)
            ? [errorAt([], `"${name}" is one of the Journey's stops. Choose another name`)]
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
          ...(isFit ? [] : [errorAt([], `This deck has ${counted(size, "card")}: use ${LEAST_PACK} to ${MOST_PACK}`)]),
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
  const fix = 'List it in "offers", "omens" or a deck in pack.json, or have another card make it';
  return Object.keys(templates).flatMap((id) =>
    Object.hasOwn(met, id)
      ? []
      : warningAt(["cardTemplates", id], `"${id}" can never appear. ${fix}`, ["unmetInJourney", id]),
  );
}

/** The common Memories and Mask stand in for a world's, and are no pack's to replace. */
export function checkNotCommon({ common }: Book, { cardTemplates }: PackCards): Problem[] {
  return [...Object.keys(common.memories), common.mask.name].flatMap((id) =>
    Object.hasOwn(cardTemplates, id)
      ? errorAt(["cardTemplates", id], `"${id}" is a Memory or a Mask. Give yours another name`)
      : [],
  );
}
