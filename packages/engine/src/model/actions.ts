import { z } from "../zod.ts";
import { LIMITS } from "./limits.ts";

const id = z.int().min(0);

export const actionSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("PlayCard"), cardId: id }),
  z.strictObject({ type: z.literal("DiscardHazard"), cardId: id }),
  z.strictObject({ type: z.literal("EndTurn") }),
  /** `picks` is a set: its order does not matter. */
  z.strictObject({ type: z.literal("Choose"), picks: z.array(id).max(LIMITS.cards).readonly() }),
]);

export type Action = Readonly<z.output<typeof actionSchema>>;

const REFUSALS = {
  runOver: "The run is over.",
  choicePending: "A choice must be answered first.",
  noChoice: "There is nothing to choose.",
  notInHand: "That card is not in your hand.",
  notAPlayerCard: "A hazard cannot be played.",
  frozen: "That card is frozen.",
  notEnoughEnergy: "Not enough energy.",
  cannotPay: "You cannot pay what that card asks for.",
  forbidden: "Something forbids playing that card.",
  cannotAct: "That card has nothing to act on.",
  notAHazard: "Only a hazard can be discarded.",
  notDiscardable: "That hazard cannot be discarded.",
  noDiscardsLeft: "You have used this turn's discard.",
  notAnOption: "That is not one of the options.",
  pickedTwice: "An option can be picked only once.",
  tooFewPicks: "Too few options were picked.",
  tooManyPicks: "Too many options were picked.",
  unknownAction: "That is not an action.",
} as const;

export type RefusalCode = keyof typeof REFUSALS;

/** Its message never names a card, so it cannot give a concealed one away. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
}

export const refusal = (code: RefusalCode): Refusal => ({ code, message: REFUSALS[code] });
