import {
  actsOnCard,
  type Change,
  type Effect,
  type Host,
  inEveryHost,
  kindsActedOn,
  kindsAt,
  kindsChanged,
  kindsIn,
  type Moment,
  type Part,
  type Problem,
  partsOf,
  type Reason,
  resourceOf,
  type Trigger,
  timerOf,
  type World,
  warningAt,
} from "@walkers-wake/engine";
import { BECAUSE, OF_IDLE } from "../messages/idle.ts";
import { type Movements, movementsIn } from "./counters.ts";
import { whyNeverHolds, whyNeverMatches } from "./impossible.ts";

/** The moments, and the things changed, that have one source only. */
const ONLY_SOURCE: Readonly<Record<string, Trigger["from"]>> = {
  ...{ play: "card", energyCost: "card" },
  ...{ worldStart: "rules", actStart: "rules", turnStart: "rules", turnEnd: "rules" },
  ...{ cost: "rules", keptProgress: "rules", handSize: "rules", discards: "rules", hooks: "rules" },
};

/** After these, the hazard is nowhere. */
const PARTINGS: readonly unknown[] = ["clear", "discard", "hatch"];

interface Setting {
  readonly world: World;
  readonly movements: Movements;
  readonly host: Host;
  readonly isWorlds: boolean;
}

function whyNeverHappens({ world, movements }: Setting, moment: Moment, counter: string | undefined): Reason | null {
  if (moment === "hatch" && !Object.values(world.templates).some(timerOf))
    return [BECAUSE.neverHatches, ["neverHatches"]];
  if ((moment !== "rise" && moment !== "fall") || counter === undefined || movements[moment].has(counter)) return null;
  const unmoved = moment === "rise" ? "neverRises" : "neverFalls";
  const code = resourceOf(world, counter).isFixed ? "neverMoves" : unmoved;
  return [BECAUSE[code](counter), [code, counter]];
}

function whyNeverApplies({ world, host }: Setting, power: Trigger | Change): Reason | null {
  const [what = "", kinds] =
    "on" in power ? [power.on, kindsAt(power.on)] : [power.of ?? power.forbids, kindsChanged(power)];
  const only = ONLY_SOURCE[what];
  if (only && power.from && power.from !== only) return [BECAUSE.wrongSource(what, power.from), ["wrongSource"]];
  return whyNeverMatches(world, host, kinds, power.where) ?? whyNeverHolds(world, power.when);
}

function whyNeverFires(setting: Setting, trigger: Trigger): Reason | null {
  if (trigger.on === "worldStart" && !setting.isWorlds) return [BECAUSE.beforeAnyCard, ["beforeAnyCard"]];
  return whyNeverHappens(setting, trigger.on, trigger.counter) ?? whyNeverApplies(setting, trigger);
}

/** The player is asked for one card, and then for a target, with no use made of the first answer. */
function isPickIgnored({ pick, count = 1, do: each }: Extract<Effect, { kind: "With" }>): boolean {
  return (
    pick === "choose" && count === 1 && each.kind === "DealProgress" && typeof each.base === "number" && !each.bonus
  );
}

function whyNeverActs({ world, host }: Setting, { effect, place }: Part & { type: "effect" }): Reason | null {
  if (effect.kind === "With" && isPickIgnored(effect)) return [BECAUSE.pickIgnored, ["pickIgnored"]];
  if (effect.kind === "With") return whyNeverMatches(world, host, kindsIn(effect.in), effect.where);
  if (effect.kind === "If") return effect.else ? null : whyNeverHolds(world, effect.when);
  if (!actsOnCard(effect)) return null;
  const hasLeft =
    effect.card === "self"
      ? ["onCleared", "onDiscarded", "onHatch"].includes(place.field)
      : !place.picker && PARTINGS.includes(place.trigger?.on);
  if (hasLeft) return [BECAUSE.hasLeft, ["hasLeft"]];
  const kinds = kindsActedOn(host, place, effect.card);
  if (kinds.length === 0) return null;
  if (effect.kind === "Hit" && !kinds.includes("world")) return [BECAUSE.hitsNoHazard, ["hitsNoHazard"]];
  if (effect.kind !== "Move" || effect.to === "destroyed" || kinds.includes("player")) return null;
  if (!kinds.includes("world")) return [BECAUSE.keepsakeMoved, ["keepsakeMoved"]];
  return effect.to === "hand" || effect.to === "held" ? [BECAUSE.hazardMoved(effect.to), ["hazardMoved"]] : null;
}

function whyNoStat(host: Host, stat: string): Reason | null {
  const kind = stat === "energyCost" || stat === "frozen" ? "player" : "world";
  if (!("kind" in host) || host.kind === kind) return null;
  const isEnergyMeant = stat === "cost" && host.kind === "player";
  return [isEnergyMeant ? BECAUSE.costOfCard : BECAUSE.noSuchStat([kind], stat), ["noSuchStat"]];
}

function whyNeverCounts(setting: Setting, { count }: Part & { type: "count" }): Reason | null {
  const { world, host } = setting;
  if (count.kind === "Cards") return whyNeverMatches(world, host, kindsIn(count.in), count.where);
  if (count.kind === "Stat" && count.of !== "it") return whyNoStat(host, count.name);
  if (count.kind !== "Times") return null;
  const { moment, counter, where } = count;
  return whyNeverHappens(setting, moment, counter) ?? whyNeverMatches(world, host, kindsAt(moment), where);
}

function judge(setting: Setting, part: Part): [verdict: (why: string) => string, why: Reason | null] {
  if (part.type === "trigger") return [OF_IDLE.trigger, whyNeverFires(setting, part.trigger)];
  if (part.type === "change") return [OF_IDLE.change, whyNeverApplies(setting, part.change)];
  if (part.type === "effect") return [(why) => OF_IDLE.effect(why, part.effect.kind), whyNeverActs(setting, part)];
  return [OF_IDLE.count, part.type === "count" ? whyNeverCounts(setting, part) : null];
}

function findUnpayable(world: World, host: Host): Problem[] {
  return Object.entries(("pays" in host && host.pays) || {}).flatMap(([counter, cost]) => {
    const { max } = resourceOf(world, counter);
    return cost > max ? warningAt(["pays", counter], OF_IDLE.unpayable(counter, max)) : [];
  });
}

/** The parts of the card language that no run of a valid world can bring into play. */
export function findDead(world: World): Problem[] {
  const movements = movementsIn(world);
  return inEveryHost(world, (host, [field]) =>
    [...partsOf(host)]
      .flatMap((part) => {
        const [verdict, why] = judge({ world, movements, host, isWorlds: field === "rules" }, part);
        return why ? [warningAt(part.path, verdict(why[0]), why[1])] : [];
      })
      .concat(findUnpayable(world, host)),
  );
}
