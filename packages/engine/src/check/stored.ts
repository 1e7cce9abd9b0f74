// The shapes of a stored state and view. Players' saves hold these: a change needs a default or a migration.
import { nameField } from "../model/fields.ts";
import { runModifiersSchema } from "../model/modifiers.ts";
import {
  act,
  cards,
  choice,
  deckEntries,
  firing,
  listOf,
  lostTo,
  note,
  seenCards,
  seenChoice,
  stack,
  whole,
} from "../model/shapes.ts";
import type { GameState } from "../model/state.ts";
import type { PlayerView } from "../view/view.ts";
import { z } from "../zod.ts";

const openFacts = {
  status: z.enum(["playing", "won", "lost", "aborted"]),
  lostTo: lostTo.nullable(),
  modifiers: runModifiersSchema,
  turn: whole,
  act,
  betweenTurns: z.boolean(),
  ...{ hp: whole, maxHp: whole.min(1).max(999), energy: whole, heat: whole, light: whole, braceCharges: whole },
  ...{ pendingSnatches: whole, discardsLeft: whole, playsThisTurn: whole },
  ...{ playerTop: cards, playerDraw: cards, playerDiscard: cards, played: cards },
  ...{ held: cards, destroyed: cards, keepsakes: cards, counters: z.record(nameField, whole) },
  ...{ history: listOf(note), fired: listOf(firing) },
  stack,
};

const stream = z.array(z.int32()).length(4);

export const stateSchema: z.ZodType<GameState> = z.strictObject({
  ...openFacts,
  hand: cards,
  worldTop: cards,
  worldDraw: z.array(nameField),
  choice: choice.nullable(),
  steps: whole,
  nextId: whole,
  seed: z.string(),
  playerStream: stream,
  effectsStream: stream,
});

export const viewSchema: z.ZodType<PlayerView> = z.strictObject({
  ...openFacts,
  hand: seenCards,
  worldTop: seenCards,
  worldDraw: deckEntries,
  choice: seenChoice.nullable(),
});
