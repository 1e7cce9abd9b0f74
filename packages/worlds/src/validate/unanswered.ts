import {
  depthOf,
  type Effect,
  type Host,
  inEveryHost,
  type Problem,
  stepsOf,
  type World,
  warningAt,
} from "@walkers-wake/engine";
import { movedBy, movementsIn } from "./counters.ts";
import type { Reason } from "./reason.ts";
import { namesRead } from "./unused.ts";

/** The halves of a mechanic whose other half the world lacks. */
export function findUnanswered(world: World): Problem[] {
  const { rise } = movementsIn(world);
  const braceHasUse = rise.has("snatches") || namesRead(world, "counter").has("brace");
  const hasUpgrades = Object.values(world.templates).some(({ upgrade }) => upgrade);

  function whyIdle(effect: Effect): Reason | null {
    if (!braceHasUse && movedBy(effect, 1).includes("brace"))
      return ["Brace absorbs a snatch, and nothing here snatches. Give a hazard ForceDestroy", ["noSnatch"]];
    if (effect.kind === "ThawCards" && effect.heatCost !== 0 && world.startHeat === 0 && !rise.has("heat"))
      return ['This thaw costs Heat, and there is none. Add a GainHeat, or set "startHeat"', ["noHeat"]];
    if (effect.kind === "Upgrade" && !hasUpgrades)
      return [
        'Upgrade does nothing in a world where no card has an "upgrade". Give one the fields that should differ',
        ["noUpgrades"],
      ];
    return null;
  }

  const isUnlit = (host: Host): boolean =>
    "kind" in host && depthOf(host) > 0 && world.startLight === 0 && !rise.has("light");
  const unlit = 'This hazard is Concealed, and there is no Light to show it. Add a GainLight, or set "startLight"';
  return inEveryHost(world, (host) => [
    ...stepsOf(host).flatMap(({ effect, path }) => {
      const why = whyIdle(effect);
      return why ? [warningAt(path, ...why)] : [];
    }),
    ...(isUnlit(host) ? [warningAt(["keywords"], unlit, ["noLight"])] : []),
  ]);
}
