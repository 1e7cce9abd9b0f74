// A concealed hazard shows only its depth and the marks that were put on it. These are the rules that would show more.

import { ruleFor } from "../effects/table.ts";
import { stepsOf } from "../language/walk.ts";
import { depthOf } from "../model/keywords.ts";
import type { HazardTemplate } from "../model/template.ts";
import { OF_RULES } from "./messages.ts";
import { errorAt, type Problem } from "./problem.ts";
import { mayAsk } from "./steps.ts";

const TELLS = {
  triggers: OF_RULES.concealedTriggers,
  changes: OF_RULES.concealedChanges,
  marks: OF_RULES.concealedMarks,
  upgrade: OF_RULES.concealedUpgrade,
} as const;

/** What a hazard that can be concealed may not have. */
export function checkSecrets(hazard: HazardTemplate): Problem[] {
  if (depthOf(hazard) === 0) return [];
  const fields = (Object.keys(TELLS) as (keyof typeof TELLS)[]).filter((field) =>
    field === "upgrade" ? hazard.upgrade : Object.keys(hazard[field] ?? {}).length > 0,
  );
  const questions = stepsOf(hazard).filter(
    ({ effect, place }) => !place.trigger && mayAsk(effect) && !ruleFor(effect).choice?.keepsSecrets,
  );
  return [
    ...(hazard.discardable ? [] : [errorAt(["discardable"], OF_RULES.concealedStays)]),
    ...fields.map((field) => errorAt([field], TELLS[field], field === "upgrade" ? ["concealedUpgrade"] : undefined)),
    ...questions.map(({ effect, path }) =>
      errorAt([...path, "kind"], OF_RULES.concealedAsks(effect.kind), ["concealedAsks", effect.kind]),
    ),
  ];
}
