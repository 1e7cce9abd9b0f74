// A concealed hazard shows only its depth and the marks that were put on it. These are the rules that would show more.
import { ruleFor } from "../effects/table.ts";
import { stepsOf } from "../language/walk.ts";
import { depthOf } from "../model/keywords.ts";
import type { HazardTemplate } from "../model/template.ts";
import { errorAt, type Problem } from "./problem.ts";
import { mayAsk } from "./steps.ts";

const TELLS = {
  triggers: "triggers: the table shows each as it fires, which would give it away. Use a hook, or a rule of the world",
  changes: "changes: the changed number would give it away. Put them on a mark, or in the world's rules",
  marks: "marks of its own: their badges would give it away. Have a hook or a rule add them",
  upgrade: "an upgrade: whether Upgrade took would give it away. Use Become",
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
  const asks = "asks the player to choose, and the question would give a concealed hazard away";
  return [
    ...(hazard.discardable
      ? []
      : [errorAt(["discardable"], "A concealed hazard must be discardable, or a refusal would give it away")]),
    ...fields.map((field) =>
      errorAt(
        [field],
        `A concealed hazard cannot have ${TELLS[field]}`,
        field === "upgrade" ? ["concealedUpgrade"] : undefined,
      ),
    ),
    ...questions.map(({ effect, path }) =>
      errorAt([...path, "kind"], `${effect.kind} ${asks}. Use OfferBoon, or "With" and a pick other than "choose"`, [
        "concealedAsks",
        effect.kind,
      ]),
    ),
  ];
}
