import { type RunModifiers, referencesOf, type Template } from "@walkers-wake/engine";
import { type Lasting, NOTHING_LASTS } from "../judge/lasting.ts";
import type { Ratings } from "../judge/rate.ts";
import { remembered } from "../remembered.ts";
import { benchOf } from "./bench.ts";
import { countersToLearn, learnCounters } from "./counters.ts";
import { type Finding, tryDrawing, tryKeepsake, tryMark, weighMark, worthOver } from "./things.ts";

/** The positions that all of a world's things share, so that a large world takes little longer than a small one. */
const TRIALS = 400;
const [FEWEST_POSITIONS, MOST_POSITIONS] = [6, 24];
/** With a third as many, a counter that kills at 0 can come out as worth nothing. */
const COUNTER_POSITIONS = 36;
/** In points. A keepsake that no trial found a use for was still put there to be taken. */
const BENEFIT_OF_DOUBT = 0.25;

function hasPowers({ triggers = [], changes = [] }: Template): boolean {
  return triggers.length + changes.length > 0;
}

/** Finds by self-play what no single play can show. `first` are ratings that know nothing of later turns. */
export function learn(first: Ratings, modifiers: RunModifiers, fewest: number = FEWEST_POSITIONS): Lasting {
  const { world } = first;
  const templates = new Map(Object.entries(world.templates));
  const names = countersToLearn(world);
  const things =
    [...templates.values()].filter((template) => template.kind === "keepsake" || hasPowers(template)).length +
    2 * Object.keys(world.marks ?? {}).length +
    modifiers.keepsakes.length;
  if (things + names.length === 0) return NOTHING_LASTS;

  // Counters come first, so that the other trials are played by a bot that minds them.
  const counting =
    names.length === 0
      ? NOTHING_LASTS
      : { ...NOTHING_LASTS, ...learnCounters(benchOf(first, modifiers, COUNTER_POSITIONS), names) };
  if (things === 0) return counting;
  const size = Math.max(fewest, Math.min(MOST_POSITIONS, Math.floor(TRIALS / things)));
  const bench = benchOf({ ...first, lasting: counting }, modifiers, size);

  const keepsakes = remembered((templateId) => tryKeepsake(bench, templateId));
  const marks = remembered((name) => {
    const byKind = remembered((kind) => tryMark(bench, name, { kind }));
    const weighed = weighMark(world, name);
    return remembered((templateId): Finding => {
      const template = templates.get(templateId);
      if (!template) return byKind("keepsake");
      if (weighed && template.kind === "world") return weighed;
      const isOwn = template.kind === "keepsake" || referencesOf(template).some((each) => each.name === name);
      return isOwn ? tryMark(bench, name, { templateId }) : byKind(template.kind);
    });
  });
  return {
    ...counting,
    marksStay: Object.values(world.marks ?? {}).some(({ stays }) => stays),
    keepsake: (templateId, turns) => worthOver(keepsakes(templateId), turns) + BENEFIT_OF_DOUBT,
    mark: (name, templateId, turns) => worthOver(marks(name)(templateId), turns),
    presence: remembered((templateId) => {
      const template = templates.get(templateId);
      return template && hasPowers(template) ? tryDrawing(bench, templateId) : undefined;
    }),
  };
}
