// What is legal at a place is never listed here. A value is tried there, and the engine's own checks say.

import {
  CONCEALED,
  COUNT,
  checkRules,
  checkSchema,
  checkTemplate,
  EXIT_CARDS,
  errorAt,
  type Host,
  markRuleSchema,
  type Path,
  type Problem,
  powersSchema,
  rememberedFor,
  resourcesOf,
  TAGS,
  type Template,
  THE_WALKER,
  templateSchema,
  usesOf,
  type World,
} from "@walkers-wake/engine";
import { maskTemplate, passageSchema } from "@walkers-wake/journey";
import { abroad } from "@walkers-wake/worlds/authoring";
import type { PackageFiles } from "@walkers-wake/worlds/package";
import type * as z from "zod";
import { CARDS, dataOf, JOURNEY, PACK } from "../draft/files.ts";
import { sketchIn } from "../draft/pack.ts";
import { sketchOf } from "../draft/sketch.ts";
import { childOf, valueAt, withValue } from "../json/paths.ts";
import { OF_DRAFTS } from "./plain.ts";

const DEPTHS = Array.from({ length: 9 }, (_, depth) => `${CONCEALED}:${depth + 1}`);

export interface Scope {
  /** The world whose names hold here. */
  readonly world: World;
  /** The problems that this value would bring here, and that are not there already. */
  faultsOf(value: unknown): readonly Problem[];
}

type Judge = (written: unknown) => readonly Problem[];

function judging<T>(schema: z.ZodType<T>, check: (value: T) => Problem[]): Judge {
  return (written) => {
    const { value, problems } = checkSchema(schema, written);
    return value ? check(value) : problems;
  };
}

/** How the card, mark or set of rules that a path is in is judged, and how many steps of the path lead to that. */
function hostAt(world: World, file: string, [field]: Path): [Judge, number] | undefined {
  const homebound = (host: Host): Problem[] =>
    (file === JOURNEY ? usesOf(host) : []).map(({ path, mechanic }) => errorAt(path, OF_DRAFTS.homebound(mechanic)));
  const card = ({ upgrade, ...rest }: Template): Problem[] =>
    [{ ...rest, upgrade }, ...(upgrade ? [{ ...rest, ...upgrade }] : [])].flatMap((each) => [
      ...checkTemplate(world, each as Template),
      ...homebound(each as Template),
    ]);
  if (file !== CARDS && file !== JOURNEY) return undefined;
  if (field === "cardTemplates" || field === "memories") return [judging(templateSchema, card), 2];
  if (field === "mask") return [judging(passageSchema.shape.mask.unwrap(), (mask) => card(maskTemplate(mask))), 1];
  if (field === "marks")
    return [judging(markRuleSchema, (mark) => [...checkRules(world, mark), ...homebound(mark)]), 2];
  return field === "rules" ? [judging(powersSchema, (rules) => checkRules(world, rules, true)), 1] : undefined;
}

/** The kind of card that each list outside the card language holds. */
const HOLDS: Readonly<Record<string, Template["kind"]>> = {
  ...{ threat: "world", deckComposition: "world", always: "world", starterDeck: "player" },
  ...{ addToActs: "world", addToStarterDeck: "player", omens: "keepsake", decks: "player" },
};

function faultsInList(world: World, path: Path, value: unknown): Problem[] {
  const name = childOf(value, "templateId") ?? childOf(value, "template") ?? value;
  const { kind } = (typeof name === "string" && (childOf(world.templates, name) as Template)) || {};
  const isLastAct = path[0] === "deckComposition" && path[2] === world.acts.length - 1 && path[3] === "cards";
  const isWrong = kind && ((HOLDS[String(path[0])] ?? kind) !== kind || (name === THE_WALKER && !isLastAct));
  const isCarried = ["offers", "encounters"].includes(String(path[0]));
  return (isWrong || (isCarried && kind === "world")) && path.at(-1) !== "name"
    ? [errorAt([], OF_DRAFTS.misplacedCard)]
    : [];
}

const abroadIn = rememberedFor((files: PackageFiles): World => {
  const { marks } = sketchOf({ marks: childOf(dataOf(files, JOURNEY), "marks") });
  return abroad(sketchIn(files), { marks });
});

function worldAt(files: PackageFiles, file: string, [field]: Path): World {
  return file === JOURNEY && field !== "always" ? abroadIn(files) : sketchIn(files);
}

export function scopeAt(files: PackageFiles, file: string, path: Path): Scope {
  const world = worldAt(files, file, path);
  const [judge, depth = 0] = hostAt(world, file, path) ?? [];
  if (!judge || path.length < depth)
    return {
      world,
      faultsOf: (value) => ([CARDS, JOURNEY, PACK].includes(file) ? faultsInList(world, path, value) : []),
    };
  const host = valueAt(dataOf(files, file), path.slice(0, depth));
  let before: string[] | undefined;
  return {
    world,
    faultsOf(value) {
      before ??= (host === undefined ? [] : judge(host)).map(({ message }) => message);
      const old = [...before];
      const isOld = ({ message }: Problem): boolean =>
        old.includes(message) && Boolean(old.splice(old.indexOf(message), 1));
      return judge(withValue(host, path.slice(depth), value)).filter((problem) => !isOld(problem));
    },
  };
}

export function isLegal({ faultsOf }: Scope, value: unknown): boolean {
  return faultsOf(value).every(({ severity }) => severity !== "error");
}

/** Every name of a sort, the world's own first. */
export function namesIn(world: World, sort: string): string[] {
  if (sort === "card") return Object.keys(world.templates);
  if (sort === "pool") return Object.keys(world.boonPools);
  if (sort === "mark") return [...Object.keys(world.marks ?? {}), COUNT];
  if (sort === "counter") return [...new Set([...Object.keys(world.counters ?? {}), ...resourcesOf(world).keys()])];
  return sort === "keyword" ? [...(world.tags ?? []), ...TAGS, CONCEALED, ...DEPTHS] : [];
}

/** Names that are legal in just the same places have one class, so that a world of 200 cards needs only a few tries. */
export function classOf(world: World, sort: string, name: string): string {
  if (sort === "keyword" && DEPTHS.includes(name)) return "depth";
  return sort === "card" && !EXIT_CARDS.includes(name) ? `${world.templates[name]?.kind} card` : name;
}
