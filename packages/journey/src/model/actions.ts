import { actionSchema, nameField, type Refusal } from "@walkers-wake/engine";
import * as z from "zod";

/** `option` is a place in the question's options, or null to pass. `swap` is what is left in exchange. */
export const pickSchema = z.strictObject({
  type: z.literal("Pick"),
  option: z.int().min(0).nullable(),
  swap: nameField.optional(),
});

export const journeyActionSchema = z.discriminatedUnion("type", [...actionSchema.options, pickSchema]);

export type Pick = Readonly<z.output<typeof pickSchema>>;
export type JourneyAction = Readonly<z.output<typeof journeyActionSchema>>;

const REFUSALS = {
  journeyOver: "The Journey is over.",
  questionPending: "A choice must be answered first.",
  noQuestion: "There is nothing to choose.",
  notAnOption: "That is not one of the options.",
  cannotSwap: "That cannot be left in exchange.",
  packFull: "Your Pack is full.",
  packThin: "Your Pack cannot be any smaller.",
  tooDear: "You have too little max HP.",
  noKeepsake: "You have no Keepsake.",
} as const;

export type JourneyRefusalCode = keyof typeof REFUSALS;
export type JourneyRefusal = Refusal | { readonly code: JourneyRefusalCode; readonly message: string };

export function refusal(code: JourneyRefusalCode): JourneyRefusal {
  return { code, message: REFUSALS[code] };
}
