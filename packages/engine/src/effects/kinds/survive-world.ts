import { win } from "../../rules/ending.ts";
import { term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("SurviveWorld") });
type SurviveWorld = z.output<typeof schema>;

export const surviveWorld: EffectRule<SurviveWorld> = {
  schema,
  resolve: (draft, _, { cause }) => win(draft, cause),
  text: (_, { world }) => [[term("door", world.leadsOn ? "leave this world" : "win the run")]],
};
