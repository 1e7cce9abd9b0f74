import {
  depthOf,
  type Effect,
  type Host,
  inEveryHost,
  type Problem,
  type Reason,
  stepsOf,
  type World,
  warningAt,
} from "@walkers-wake/engine";
import { OF_IDLE } from "../messages/idle.ts";
import { movedBy, movementsIn } from "./counters.ts";
import { namesRead } from "./unused.ts";

/** The halves of a mechanic whose other half the world lacks. */
export function findUnanswered(world: World): Problem[] {
  const { rise } = movementsIn(world);
  const braceHasUse = rise.has("snatches") || namesRead(world, "counter").has("brace");
  const hasUpgrades = Object.values(world.templates).some(({ upgrade }) => upgrade);

  function whyIdle(effect: Effect): Reason | null {
    if (!braceHasUse && movedBy(effect, 1).includes("brace")) return [OF_IDLE.noSnatch, ["noSnatch"]];
    if (effect.kind === "ThawCards" && effect.heatCost !== 0 && world.startHeat === 0 && !rise.has("heat"))
      return [OF_IDLE.noHeat, ["noHeat"]];
    if (effect.kind === "Upgrade" && !hasUpgrades) return [OF_IDLE.noUpgrades, ["noUpgrades"]];
    return null;
  }

  const isUnlit = (host: Host): boolean =>
    "kind" in host && depthOf(host) > 0 && world.startLight === 0 && !rise.has("light");
  return inEveryHost(world, (host) => [
    ...stepsOf(host).flatMap(({ effect, path }) => {
      const why = whyIdle(effect);
      return why ? [warningAt(path, ...why)] : [];
    }),
    ...(isUnlit(host) ? [warningAt(["keywords"], OF_IDLE.noLight, ["noLight"])] : []),
  ]);
}
