import type { Path } from "../effects/rule.ts";
import type { Host } from "../language/subjects.ts";
import { own } from "../model/lists.ts";
import { upgradedId } from "../model/upgrades.ts";
import { hostsOf, type World } from "../model/world.ts";
import { type Problem, under } from "./problem.ts";

/** The card that a template is the upgrade of. A name that only ends like an upgrade's is a card of its own. */
export function baseOf({ templates }: Pick<World, "templates">, id: string): string | undefined {
  const base = id.slice(0, -1);
  return upgradedId(base) === id && own(templates, base)?.upgrade ? base : undefined;
}

/**
 * Checks everything in a world that has rules. Nobody wrote "Name+", so its problems are placed in the `upgrade` of
 * "Name", less those that it merely shares with it.
 */
export function inEveryHost(world: World, check: (host: Host, path: Path) => Problem[]): Problem[] {
  return hostsOf(world).flatMap(({ host, path }) => {
    const problems = check(host, path);
    const id = path[0] === "templates" && problems.length > 0 ? baseOf(world, String(path[1])) : undefined;
    const base = id === undefined ? undefined : world.templates[id];
    if (id === undefined || !base?.upgrade) return under(path, problems);
    const [upgrade, at] = [base.upgrade, ["templates", id]];
    const shared = new Set(check(base, at).map((problem) => JSON.stringify(problem)));
    const placed = problems.flatMap((problem) => {
      if (Object.hasOwn(upgrade, problem.path[0] ?? "")) return [problem];
      return shared.has(JSON.stringify(problem)) ? [] : [{ ...problem, path: [] }];
    });
    return under([...at, "upgrade"], placed);
  });
}
