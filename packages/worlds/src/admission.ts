import { MECHANICS } from "@walkers-wake/engine";
import type { Candidate, ShippedWorlds, WorldDataBundle, WorldEntry, WorldRegistry } from "./schema/bundle.ts";
import { compileBundle } from "./validate/bundle.ts";
import { formatProblem } from "./validate/format.ts";

/** What only one world may have. */
function claimsOf({ id, feats, owns }: WorldEntry): string[] {
  return [
    `the id "${id}"`,
    ...feats.map((feat) => `the feat "${feat.id}"`),
    ...MECHANICS.filter((mechanic) => owns.includes(mechanic)).map((mechanic) => `the ${mechanic} mechanic`),
  ];
}

export function candidateOf(bundle: WorldDataBundle): Candidate {
  const { value, problems } = compileBundle(bundle);
  const errors = problems.filter(({ severity }) => severity === "error");
  return { entry: value, errors: errors.map((error) => `${bundle.id} ${error.part}: ${formatProblem(error)}`) };
}

/**
 * The one way into a registry, gentlest first. A world that is half written must not stop the tools that its author
 * needs, so one that is invalid, or that claims what an earlier one has, is left out and not thrown at.
 */
export function admit(candidates: readonly Candidate[]): ShippedWorlds {
  const [entries, problems]: [WorldEntry[], string[]] = [[], []];
  for (const { entry, errors } of candidates) {
    problems.push(...errors);
    if (!entry) continue;
    const clashes = claimsOf(entry).flatMap((claim) => {
      const owner = entries.find((earlier) => claimsOf(earlier).includes(claim));
      return owner ? `${entry.id}: error: Only one world may own ${claim}, but these do: ${owner.id}, ${entry.id}` : [];
    });
    if (clashes.length === 0) entries.push(entry);
    problems.push(...clashes);
  }
  return { entries: entries.toSorted((a, b) => a.meta.difficulty - b.meta.difficulty), problems };
}

/** Throws, with every problem, unless all the bundles are valid together. */
export function buildRegistry(bundles: readonly WorldDataBundle[]): WorldRegistry {
  const { entries, problems } = admit(bundles.map(candidateOf));
  if (problems.length > 0) throw new Error(problems.join("\n"));
  return new Map(entries.map((entry) => [entry.id, entry]));
}
