import { baseOf, type World } from "@walkers-wake/engine";
import { SHARED_TEMPLATES } from "@walkers-wake/worlds";
import { leadsOf, startsOf, type Thing } from "@walkers-wake/worlds/authoring";

export interface MapNode {
  readonly kind: Thing["kind"] | "start";
  readonly name: string;
  readonly from: Set<MapNode>;
  readonly to: Set<MapNode>;
  /** For a start: whether it is the world's own rules, and not a deck. */
  readonly isRules?: boolean;
  /** How many steps it is from a start. Undefined if nothing leads to it from any. */
  depth?: number;
}

/** What leads to what: the starts, and every card, pool and mark of the world's own. Those that can appear come first, nearest first. */
export function mapOf(world: World): MapNode[] {
  const nodes = new Map<string, MapNode>();
  const nodeOf = ({ kind, name: typed }: Pick<MapNode, "kind" | "name">): MapNode => {
    const name = (kind === "card" && baseOf(world, typed)) || typed;
    const node = nodes.get(`${kind} ${name}`) ?? { kind, name, from: new Set(), to: new Set() };
    nodes.set(`${kind} ${name}`, node);
    return node;
  };
  const declared = { card: world.templates, pool: world.boonPools, mark: world.marks ?? {} };
  const isOwn = ({ kind, name }: Thing): boolean =>
    Object.hasOwn(declared[kind], name) && !(kind === "card" && Object.hasOwn(SHARED_TEMPLATES, name));
  const link = (from: MapNode, things: readonly Thing[]): void => {
    for (const to of things.filter(isOwn).map(nodeOf)) {
      if (to === from) continue;
      to.from.add(from);
      from.to.add(to);
    }
  };
  const met = startsOf(world).flatMap(({ name, things, isRules }) => {
    const start = Object.assign(nodeOf({ kind: "start", name }), { depth: 0, isRules });
    link(start, things);
    return start.to.size > 0 ? [start as MapNode] : [];
  });
  for (const kind of ["card", "pool", "mark"] as const)
    for (const thing of Object.keys(declared[kind]).map((name) => ({ kind, name })))
      if (isOwn(thing)) link(nodeOf(thing), leadsOf(world, thing));
  for (const { to, depth = 0 } of met)
    for (const next of to) if (next.depth === undefined) met.push(Object.assign(next, { depth: depth + 1 }));
  return [...met, ...[...nodes.values()].filter(({ depth }) => depth === undefined)];
}

/** A node, and all that lead to it by any way or, with "to", all that it leads to. */
export function waysTo(node: MapNode, side: "from" | "to" = "from"): Set<MapNode> {
  const ways = new Set([node]);
  for (const way of ways) for (const each of way[side]) ways.add(each);
  return ways;
}
