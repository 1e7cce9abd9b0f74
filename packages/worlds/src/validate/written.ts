import {
  checkDeclarations,
  errorAt,
  hasErrors,
  type Path,
  type Problem,
  under,
  type World,
} from "@walkers-wake/engine";
import { OF_WORLD } from "../messages/world.ts";
import type { Written } from "../schema/cards.ts";
import { formatPath } from "./format.ts";

/**
 * Where a part of a compiled world's cards, pools and declarations was written. Null for a part of `base`, the world
 * that these were added to.
 */
export function writtenPath(written: Written, path: Path, base?: World): Path | null {
  const [field, name = "", index, ...rest] = path;
  if (field === "rules" && (name === "triggers" || name === "changes") && typeof index === "number") {
    const place = index - (base?.rules?.[name]?.length ?? 0);
    return place < 0 ? null : [field, name, place, ...rest];
  }
  const source = field === "templates" ? "cardTemplates" : field;
  if (source !== "cardTemplates" && source !== "boonPools" && source !== "counters" && source !== "marks") return path;
  if (base && !Object.hasOwn(written[source] ?? {}, name)) return null;
  const isWeighted = source === "boonPools" && typeof written.boonPools[name]?.[Number(index)] === "object";
  return [source, ...path.slice(1), ...(isWeighted ? ["template"] : [])];
}

/** The problems of what a scenario adds to `base`, which makes `world`. An addition may also break what was there. */
export function checkAdditions(written: Written, base: World, world: World): Problem[] {
  const [own, broken]: [Problem[], Problem[]] = [[], []];
  for (const problem of checkDeclarations(world)) {
    const path = writtenPath(written, problem.path, base);
    if (path) own.push({ ...problem, path });
    else if (problem.severity === "error")
      broken.push(errorAt([], OF_WORLD.breaksBase(formatPath(problem.path), base.id, problem.message)));
  }
  // An extra template may replace one of the world's own, but its other cards still count on its kind.
  const changed = Object.entries(written.cardTemplates).flatMap(([id, { kind }]) =>
    Object.hasOwn(base.templates, id) && base.templates[id]?.kind !== kind
      ? [errorAt([id, "kind"], OF_WORLD.changesKind(id, base.id))]
      : [],
  );
  const problems = [...own, ...under(["cardTemplates"], changed)];
  return hasErrors(problems) ? problems : [...problems, ...under(["world"], broken)];
}
