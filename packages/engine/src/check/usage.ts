import type { Mechanic, Path } from "../effects/rule.ts";
import { ruleFor } from "../effects/table.ts";
import type { Powers } from "../language/powers.ts";
import { referencesOf } from "../language/references.ts";
import { stepsOf } from "../language/walk.ts";
import { CONCEALED, depthOf } from "../model/keywords.ts";
import { type Resource, resourcesOf } from "../model/resources.ts";
import type { Template } from "../model/template.ts";
import { hostsOf, type World } from "../model/world.ts";

/** One place where some rules draw on a mechanic that a shipped world owns. */
export interface Use {
  readonly path: Path;
  readonly word: string;
  readonly mechanic: Mechanic;
}

/** Anyone may read heat, Light or the frost, and count concealed hazards. To change those is owned, as is all of Spore. */
export function usesOf(host: Template | Powers): Use[] {
  const keywords = ("keywords" in host ? host.keywords : []).flatMap((word, index): Use[] => {
    const mechanic = word.startsWith(`${CONCEALED}:`) ? "light" : word === "Spore" ? "spore" : null;
    return mechanic ? [{ path: ["keywords", index], word, mechanic }] : [];
  });
  const steps = stepsOf(host).flatMap(({ effect, path }): Use[] => {
    const { mechanic } = ruleFor(effect);
    return mechanic ? [{ path: [...path, "kind"], word: effect.kind, mechanic }] : [];
  });
  const names = referencesOf(host).flatMap(({ path, to, name: word, isWritten }): Use[] => {
    if (to === "keyword") return word === "Spore" ? [{ path, word, mechanic: "spore" }] : [];
    const mechanic = word === "heat" ? "freeze" : word === "light" ? word : null;
    return to === "counter" && isWritten && mechanic ? [{ path, word, mechanic }] : [];
  });
  return [...keywords, ...steps, ...names];
}

/** The counters that a world's cards name, or that it starts with. This never depends on a run's state. */
function countersUsed(world: World): Set<string> {
  const named = hostsOf(world).flatMap(({ host }) =>
    referencesOf(host).flatMap(({ to, name }) => (to === "counter" ? name : [])),
  );
  const isDark = world.startLight > 0 || Object.values(world.templates).some((template) => depthOf(template) > 0);
  return new Set([...named, ...(world.startHeat > 0 ? ["heat"] : []), ...(isDark ? ["light"] : [])]);
}

/** The resources that have a gauge in a world, in the order in which they are shown. */
export function gaugedIn(world: World): Resource[] {
  const used = countersUsed(world);
  return [...resourcesOf(world).values()].filter(
    ({ name, shown }) => shown !== "never" && (shown !== "used" || used.has(name)),
  );
}

/** Of the resources that only some worlds use, which this one does. */
export function gaugesOf(world: World): Readonly<Record<string, boolean>> {
  const used = countersUsed(world);
  return Object.fromEntries(
    [...resourcesOf(world).values()].flatMap(({ name, shown }) => (shown === "used" ? [[name, used.has(name)]] : [])),
  );
}
