// Each of these says why something can never be so, or gives null if it might be. In doubt, it might.

import {
  type Amount,
  type Condition,
  comparisonsOf,
  type Filter,
  type Host,
  hasKeyword,
  isUnscaled,
  type Kinds,
  MAX_VALUE,
  narrowed,
  type Reason,
  resourcesOf,
  scaled,
  upgradedId,
  type World,
} from "@walkers-wake/engine";
import { BECAUSE } from "../messages/idle.ts";

function rangeOf(world: World, amount: Amount): [least: number, most: number] {
  if (typeof amount === "number") return [amount, amount];
  const counter = amount.kind === "Counter" ? resourcesOf(world).get(amount.name) : undefined;
  const tallies = [counter?.min ?? 0, Math.min(counter?.max ?? Number.POSITIVE_INFINITY, MAX_VALUE ** 2)];
  const ends = tallies.map((tally) => Math.max(0, scaled(tally, amount)));
  return [Math.min(...ends), Math.max(...ends)];
}

function isHp(amount: Amount | undefined): boolean {
  return typeof amount === "object" && amount.kind === "Counter" && amount.name === "hp" && isUnscaled(amount);
}

export function whyNeverHolds(world: World, condition: Condition | undefined): Reason | null {
  const byAmount = Map.groupBy(condition ? comparisonsOf(condition) : [], ({ amount }) => JSON.stringify(amount));
  for (const comparisons of byAmount.values()) {
    const [least, most] = rangeOf(world, comparisons[0]?.amount ?? 0);
    const low = Math.max(...comparisons.map(({ atLeast = 0 }) => rangeOf(world, atLeast)[0]));
    const high = Math.min(...comparisons.map(({ atMost = MAX_VALUE }) => rangeOf(world, atMost)[1]));
    if (low > high) return [BECAUSE.emptyRange(low, high), ["emptyRange", `${low}`, `${high}`]];
    if (high === 0 && isHp(comparisons[0]?.amount)) return [BECAUSE.zeroHp, ["zeroHp"]];
    if (low > most) return [BECAUSE.neverAbove(most, low), ["neverAbove", `${most}`]];
    if (high < least) return [BECAUSE.neverBelow(least, high), ["neverBelow", `${least}`]];
  }
  return null;
}

/** Whether all that `not` asks for is asked for by the filter around it too. */
function undoesItself({ not, ...rest }: Filter): boolean {
  const asked = (field: string): string => JSON.stringify(Reflect.get(rest, field));
  return not !== undefined && Object.entries(not).every(([field, value]) => asked(field) === JSON.stringify(value));
}

/** `kinds` are those of the cards that the filter is asked about. */
export function whyNeverMatches(world: World, host: Host, kinds: Kinds, filter: Filter | undefined): Reason | null {
  if (!filter) return null;
  const { keyword, template, frozen, upgradable, self, beside, after } = filter;
  const left = narrowed(kinds, host, filter);
  if (undoesItself(filter)) return [BECAUSE.undoesItself, ["undoesItself"]];
  if (self && (beside === "self" || after === "self")) return [BECAUSE.besideItself, ["besideItself"]];
  if (self && filter.twin === "self") return [BECAUSE.ownTwin, ["ownTwin"]];
  if (left.length === 0) return [self ? BECAUSE.notThisOne(kinds) : BECAUSE.otherKind(kinds), ["otherKind"]];
  if (frozen && !left.includes("player")) return [BECAUSE.frozenHazard, ["frozenHazard"]];
  const fits = Object.entries(world.templates).some(
    ([id, each]) =>
      left.includes(each.kind) &&
      (template === undefined || id === template || id === upgradedId(template)) &&
      (keyword === undefined || hasKeyword(each, keyword)) &&
      (upgradable === undefined || upgradable === Boolean(each.upgrade)),
  );
  if (fits) return whyNeverHolds(world, filter.when);
  return [BECAUSE.nothingFits(left), ["nothingFits"]];
}
