import { win } from "../../rules/ending.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("SurviveWorld") });
type SurviveWorld = z.output<typeof schema>;

export const surviveWorld: EffectRule<SurviveWorld> = {
  schema,
  resolve: (draft, _, { cause }) => win(draft, cause),
  text: (_, { world }) => [line`${term("door", world.leadsOn ? "Leave this world" : "Win the run")}.`],
};
