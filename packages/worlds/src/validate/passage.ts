import {
  type Checked,
  checkReference,
  checkRules,
  checkTemplate,
  errorAt,
  type Host,
  type Path,
  type Problem,
  under,
  usesOf,
  type World,
} from "@walkers-wake/engine";
import { BOSS, maskTemplate, type Passage, passageSchema } from "@walkers-wake/journey";
import { COMMON_PARTS } from "@walkers-wake/journey/parts";
import { SHARED_TEMPLATES } from "../shared/index.ts";
import { readSource } from "./source.ts";

/** A Memory or a Mask is used far from its world, where there are only the shared cards and the Journey's own. */
function abroad(world: World, { marks }: Passage): World {
  return {
    ...{ id: world.id, threat: world.threat, startHeat: 0, startLight: 0, tags: [BOSS] },
    ...{ boonPools: {}, starterDeck: [], acts: [] },
    templates: { ...SHARED_TEMPLATES, ...COMMON_PARTS.extras },
    marks: { ...COMMON_PARTS.marks, ...marks },
  };
}

function checkTravels(away: World, host: Host): Problem[] {
  const problems = "kind" in host ? checkTemplate(away, host) : checkRules(away, host);
  const owned = usesOf(host).map(({ mechanic, path }) =>
    errorAt(path, `This uses ${mechanic}, which stays behind in its world. Restate it in common rules`),
  );
  return [...problems, ...owned];
}

function checkPassage(world: World, passage: Passage): Problem[] {
  const { memories = {}, mask, marks = {}, always = [] } = passage;
  const away = abroad(world, passage);
  const hosts: [Path, Host][] = [
    ...Object.entries(memories).map(([id, host]): [Path, Host] => [["memories", id], host]),
    ...Object.entries(marks).map(([id, host]): [Path, Host] => [["marks", id], host]),
    ...(mask ? [[["mask"], maskTemplate(mask)] as [Path, Host]] : []),
  ];
  return [
    ...hosts.flatMap(([path, host]) => under(path, checkTravels(away, host))),
    ...(mask && Object.hasOwn(memories, mask.name)
      ? [errorAt(["mask", "name"], "A Memory has this name. Choose another")]
      : []),
    ...always.flatMap((ids, act) =>
      ids.flatMap((id, place) => checkReference(world, { path: ["always", act, place], to: "world", name: id })),
    ),
  ];
}

/** What a world brings to a Journey. Without `world`, whose own errors are reported elsewhere, only its shape is checked. */
export function compilePassage(data: unknown, world: World | undefined): Checked<Passage> {
  const names = {
    card: Object.keys({ ...world?.templates, ...COMMON_PARTS.extras }),
    mark: [...Object.keys(COMMON_PARTS.marks), ...Object.keys((data as Passage | null)?.marks ?? {})],
  };
  const { value, report } = readSource(passageSchema, data, names);
  return { value, problems: report(value && world ? checkPassage(world, value) : []) };
}
