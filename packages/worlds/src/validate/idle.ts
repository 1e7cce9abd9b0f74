import {
  depthOf,
  type EffectKind,
  EXIT_CARDS,
  type Problem,
  referencesOf,
  stepsOf,
  type Template,
  type World,
  warningAt,
} from "@walkers-wake/engine";
import type { WorldCards } from "../schema/cards.ts";

/** The cards and pools that no run can meet. */
export function findUnused({ cardTemplates, boonPools }: WorldCards, world: World): Problem[] {
  const met = new Set([...world.starterDeck, ...world.acts.flatMap((act) => act.cards), ...EXIT_CARDS, world.threat]);
  const offered = new Set<string>();
  // A set's iterator also visits what is added on the way.
  for (const id of met) {
    const references = Object.hasOwn(world.templates, id) ? referencesOf(world.templates[id] as Template) : [];
    for (const { to, name } of references.filter(({ isWritten }) => isWritten)) {
      if (["player", "world", "keepsake", "card"].includes(to)) met.add(name);
      if (to !== "pool" || !Object.hasOwn(boonPools, name)) continue;
      offered.add(name);
      for (const card of world.boonPools[name] ?? []) met.add(card);
    }
  }
  const cards = Object.entries(cardTemplates).filter(([id]) => !met.has(id));
  const pools = Object.keys(boonPools).filter((id) => !offered.has(id));
  return [
    ...cards.map(([id, { kind }]) => {
      const fix =
        kind === "world" ? "Add it to an act" : "Have a hazard give it, or add it to a pool or the starter deck";
      return warningAt(["cardTemplates", id], `"${id}" can never appear. ${fix}`);
    }),
    ...pools.map((id) => warningAt(["boonPools", id], `The pool "${id}" is never offered. Name it in an OfferBoon`)),
  ];
}

/** The halves of a mechanic whose other half the world lacks. */
export function findUnanswered({ cardTemplates, startHeat, startLight }: WorldCards): Problem[] {
  const templates = Object.entries(cardTemplates);
  const steps = templates.flatMap(([id, template]) =>
    stepsOf(template).map(({ effect, path }) => ({ effect, path: ["cardTemplates", id, ...path] })),
  );
  const kinds = new Set<EffectKind>(steps.map(({ effect }) => effect.kind));
  const hasHeat = startHeat > 0 || kinds.has("GainHeat") || kinds.has("BurnForHeat");
  const idleSteps = steps.flatMap(({ effect, path }) => {
    if (effect.kind === "Brace" && !kinds.has("ForceDestroy"))
      return [warningAt(path, "Brace absorbs a snatch, and nothing here snatches. Give a hazard ForceDestroy")];
    if (effect.kind === "ThawCards" && effect.heatCost !== 0 && !hasHeat)
      return [warningAt(path, 'This thaw costs Heat, and there is none. Add a GainHeat, or set "startHeat"')];
    return [];
  });
  const unlit = startLight > 0 || kinds.has("GainLight") ? [] : templates.filter(([, each]) => depthOf(each) > 0);
  const message = 'This hazard is Concealed, and there is no Light to show it. Add a GainLight, or set "startLight"';
  return [...idleSteps, ...unlit.map(([id]) => warningAt(["cardTemplates", id, "keywords"], message))];
}
