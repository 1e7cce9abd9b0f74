// Measuring a whole Atlas takes minutes, so `bun run almanac` does it ahead, and writes the results to almanac.json.
// A bot measures for itself, more briefly, only what is not there: a mod's things, or a card that has changed.
import { hashJson, rememberedFor, stepsOf, upgradedId } from "@walkers-wake/engine";
import { type Atlas, carriable, DEFAULT_SETUP, guestOf, isKeepsake } from "@walkers-wake/journey";
import { remembered } from "../../remembered.ts";
import written from "./almanac.json";
import type { Fit } from "./fit.ts";
import { baseId } from "./kit.ts";
import { type Measure, measurerOf, type Topic } from "./measure.ts";

/** By topic, name, and a hash of the rules that were measured. */
export type Almanac = Readonly<Record<string, Fit>>;
export const WRITTEN_ALMANAC: Almanac = written;

const [OUTINGS_AHEAD, OUTINGS_IN_PLAY] = [576, 96];
const HASH_LENGTH = 8;

function rulesOf(atlas: Atlas, topic: Topic, id: string): unknown {
  if (topic === "world") {
    const { world, always, dearer } = guestOf(atlas, id);
    return [world, always, dearer ?? null];
  }
  const template = atlas.templates[topic === "mask" ? guestOf(atlas, id).mask : id];
  const steps = template ? stepsOf(template) : [];
  const made = steps.map(({ effect }) => ("template" in effect && atlas.templates[effect.template ?? ""]) || null);
  return [template ?? null, made, topic === "upgrade" && rulesOf(atlas, "card", baseId(atlas, id))];
}

function keyOf(atlas: Atlas, topic: Topic, id: string): string {
  return `${topic}: ${id} ${hashJson(rulesOf(atlas, topic, id)).slice(0, HASH_LENGTH)}`;
}

export const almanacOf = rememberedFor((atlas: Atlas): Measure => {
  const measure = measurerOf(atlas, OUTINGS_IN_PLAY);
  const topics = remembered((topic) =>
    remembered((id) => WRITTEN_ALMANAC[keyOf(atlas, topic as Topic, id)] ?? measure(topic as Topic, id)),
  );
  return (topic, id) => topics(topic)(id);
});

/** Everything that a bot may ask of this Atlas, by its key in an Almanac, and how to measure it at length. */
export function almanacEntries(atlas: Atlas): Map<string, () => Fit> {
  const measure = measurerOf(atlas, OUTINGS_AHEAD);
  const things = carriable(atlas, DEFAULT_SETUP)
    .flatMap((id) => [id, upgradedId(id)])
    .filter((id) => atlas.templates[id] && atlas.templates[id].kind !== "world");
  const topicsOf = (id: string): Topic[] =>
    isKeepsake(atlas, id) ? ["keepsake"] : [baseId(atlas, id) === id ? "card" : "upgrade", "bulk"];
  const asked: (readonly [Topic, string])[] = [
    ["usual card", ""],
    ["max HP", ""],
    ...things.flatMap((id) => topicsOf(id).map((topic) => [topic, id] as const)),
    ...atlas.guests.flatMap(({ world: { id } }) => [["world", id] as const, ["mask", id] as const]),
  ];
  return new Map(asked.map(([topic, id]) => [keyOf(atlas, topic, id), () => measure(topic, id)]));
}
