import type { Gauge, Mechanic, Path } from "../effects/rule.ts";
import { ruleFor, walkEffect } from "../effects/table.ts";
import { CONCEALED } from "../model/keywords.ts";
import { effectsOf, type Template } from "../model/template.ts";
import type { World } from "../model/world.ts";

/** One place where a template draws on an ownable mechanic or a gauge. */
export interface Use {
  readonly path: Path;
  readonly word: string;
  readonly mechanic?: Mechanic;
  readonly gauge?: Gauge;
}

function keywordUses(path: Path, word: string): Use[] {
  if (word.startsWith(CONCEALED)) return [{ path, word, mechanic: "light", gauge: "light" }];
  return word === "Spore" ? [{ path, word, mechanic: "spore" }] : [];
}

export function usesOf(template: Template): Use[] {
  const steps = effectsOf(template).flatMap(({ field, effect }) => [...walkEffect(effect, [field])]);
  return [
    ...template.keywords.flatMap((keyword, index) => keywordUses(["keywords", index], keyword)),
    ...steps.flatMap(({ effect, path }) => {
      const { mechanic, gauge } = ruleFor(effect);
      return mechanic || gauge ? [{ path: [...path, "kind"], word: effect.kind, mechanic, gauge }] : [];
    }),
  ];
}

/** Which gauges a world shows. This follows from its cards and starting numbers, never from a run's state. */
export function gaugesOf(world: World): Readonly<Record<Gauge, boolean>> {
  const used = new Set(
    Object.values(world.templates)
      .flatMap(usesOf)
      .map((use) => use.gauge),
  );
  return {
    heat: used.has("heat") || world.startHeat > 0,
    light: used.has("light") || world.startLight > 0,
    brace: used.has("brace"),
  };
}
