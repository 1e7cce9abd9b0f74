import { DOOR, hostsOf, type Part, type PlayerTemplate, partsOf, referencesOf, type World } from "@walkers-wake/engine";
import type { Play } from "../probe/cards.ts";
import type { Feature, Term } from "../probe/terms.ts";
import { RESOURCE_PRICES } from "./weights.ts";

/**
 * The order in which a turn's cards are tried: what shows new cards comes before what it could change.
 * A `gift` costs nothing and can only help. A `draw` shows cards and does no lasting harm; a `gamble` may.
 * A `strike` does nothing but hit one hazard.
 */
export const ROLES = ["gift", "draw", "gamble", "tool", "strike", "rest"] as const;
export type Role = (typeof ROLES)[number];

const REVERSIBLE: ReadonlySet<Feature> = new Set(["inHand", "thawed", "exiled", "timer"]);

function isHarmless({ feature, name, amount }: Term): boolean {
  const unit = feature === "counter" ? (RESOURCE_PRICES.get(name)?.gained ?? 0) : Number(feature === "inHand");
  return unit * amount > 0;
}

/** What is saved up only to be spent. */
function isSpending({ feature, name }: Term): boolean {
  return feature === "counter" && RESOURCE_PRICES.get(name)?.isCurrency === true;
}

export function opensExit({ feature, name }: Term): boolean {
  return feature === "owned" && name === DOOR;
}

/** Whether what a card does, or whether it is better kept, can turn on the position. No sample can settle that. */
export function isSituational(template: PlayerTemplate): boolean {
  const { energyCost, pays, retain, marks } = template;
  return Boolean(energyCost === "X" || pays || retain || marks) || [...partsOf(template)].some(isOpenEnded);
}

function isOpenEnded(part: Part): boolean {
  return part.type !== "effect" || "when" in part.effect || "pick" in part.effect;
}

/** The keywords that some rule counts or tests. A bonus against a tag looks only at hazards. */
export function countedKeywords(world: World): ReadonlySet<string> {
  const references = hostsOf(world).flatMap(({ host }) => referencesOf(host));
  return new Set(
    references.filter(({ to, path }) => to === "keyword" && !path.includes("bonus")).map(({ name }) => name),
  );
}

/** A card's role, from all that it was seen to do. */
export function roleOf({ exhaust }: PlayerTemplate, plays: readonly Play[]): Role {
  const ways = plays.flatMap((play) => play.ways).map((terms) => terms.filter(({ isOwn }) => isOwn));
  const terms = ways.flat();
  const deeds = terms.filter((term) => !isSpending(term) || term.amount > 0);
  const asks = plays.some((play) => play.asks);
  const hits = deeds.filter(({ feature }) => feature === "progress");
  if (deeds.length === 0) return "tool";
  if (hits.length === deeds.length && asks && hits.length === ways.length) return "strike";
  if (terms.every(isHarmless) && !exhaust && !asks) return "gift";
  if (deeds.some(({ feature, amount }) => (feature === "inHand" || feature === "faced") && amount > 0)) {
    if (deeds.every((term) => isHarmless(term) || REVERSIBLE.has(term.feature)) || deeds.some(opensExit)) return "draw";
    if (hits.length === 0) return "gamble";
  }
  return deeds.every((term) => term.name === "hp" && isHarmless(term)) ? "rest" : "tool";
}
