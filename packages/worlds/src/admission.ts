import { MECHANICS } from "@walkers-wake/engine";
import { OF_WORLD } from "./messages/world.ts";
import type { Candidate, ShippedWorlds, WorldEntry } from "./schema/bundle.ts";

type Claim = readonly [what: "id" | "feat" | "mechanic", name: string];

/** What only one world may have. */
function claimsOf({ id, feats, owns }: WorldEntry): Claim[] {
  return [
    ["id", id],
    ...feats.map((feat): Claim => ["feat", feat.id]),
    ...MECHANICS.filter((mechanic) => owns.includes(mechanic)).map((mechanic): Claim => ["mechanic", mechanic]),
  ];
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
    const clashes = claimsOf(entry).flatMap(([what, name]) => {
      const owner = entries.find((earlier) => claimsOf(earlier).some((each) => each[0] === what && each[1] === name));
      return owner ? `${entry.id}: error: ${OF_WORLD.claimedTwice(what, name, owner.id, entry.id)}` : [];
    });
    if (clashes.length === 0) entries.push(entry);
    problems.push(...clashes);
  }
  return { entries: entries.toSorted((a, b) => a.meta.difficulty - b.meta.difficulty), problems };
}
