import { strikeFields } from "../effects/strike.ts";
import { effectSchema } from "../effects/table.ts";
import { nameField } from "../model/fields.ts";
import { ACT_COUNT } from "../model/limits.ts";
import { runModifiersSchema } from "../model/modifiers.ts";
import type { GameState } from "../model/state.ts";
import { ALL_HOOKS } from "../model/template.ts";
import type { SeenEvent } from "../view/seen.ts";
import type { PlayerView } from "../view/view.ts";
import { z } from "../zod.ts";

// The shapes of a stored state, view and event. Players' saves hold these: a change needs a default or a migration.

const whole = z.int().min(0);
const act = whole.max(ACT_COUNT - 1);
const hook = z.enum(ALL_HOOKS);
const lostTo = z.enum(["hp", "overrun"]);

const card = z.strictObject({
  id: whole,
  templateId: nameField,
  frozen: whole.optional(),
  progress: whole.optional(),
  timer: whole.optional(),
});
const seenCard = z.union([
  card,
  z.strictObject({ id: whole, templateId: z.null(), depth: whole, frozen: whole.optional() }),
]);
const cards = z.array(card);
const seenCards = z.array(seenCard);

const openCauses = [
  z.strictObject({ kind: z.literal("player") }),
  z.strictObject({ kind: z.literal("rules") }),
  z.strictObject({ kind: z.literal("card"), card }),
] as const;
const cause = z.discriminatedUnion("kind", [...openCauses, z.strictObject({ kind: z.literal("hook"), hook, card })]);
const seenCause = z.discriminatedUnion("kind", [
  ...openCauses,
  z.strictObject({ kind: z.literal("hook"), hook, card: seenCard }),
]);

const stack = z.array(
  z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("effect"), effect: effectSchema, cause }),
    z.strictObject({ kind: z.literal("hit"), cardId: whole, strike: z.strictObject(strikeFields), cause }),
    z.strictObject({ kind: z.literal("endOfTurn"), cardId: whole }),
    z.strictObject({ kind: z.literal(["endOfTurnHooks", "nextTurn"]) }),
  ]),
);

const question = {
  kind: z.enum(["hazard", "card", "branch", "boon"]),
  options: z.array(whole),
  min: whole,
  max: whole,
  offer: z.array(nameField).optional(),
  effect: effectSchema,
};
const seenChoice = z.strictObject({ ...question, cause: seenCause });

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
  stack,
};

const stream = z.array(z.int32()).length(4);

export const stateSchema: z.ZodType<GameState> = z.strictObject({
  ...openFacts,
  hand: cards,
  worldTop: cards,
  worldDraw: z.array(nameField),
  choice: z.strictObject({ ...question, cause }).nullable(),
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
  worldDraw: z.array(z.union([nameField, whole])),
  choice: seenChoice.nullable(),
});

function event<const T extends string, S extends z.ZodRawShape>(
  types: T | T[],
  payload: S,
): z.ZodObject<{ type: z.ZodLiteral<T>; cause: typeof seenCause } & S, z.core.$strict> {
  return z.strictObject({ type: z.literal([types].flat() as T[]), cause: seenCause, ...payload });
}

const delta = z.int();

const anyEvent = z.discriminatedUnion("type", [
  event("TurnStarted", { turn: whole, discardsLeft: whole }),
  event(["TurnEnded", "RunWon"], { turn: whole }),
  event("ActStarted", { act }),
  event("CardPlayed", { card, exhausted: z.boolean() }),
  event(["CardsDrawn", "ProgressReset", "TimersTicked"], { cards }),
  event("DeckReshuffled", { count: whole }),
  event("CardsDiscarded", { cards, from: z.enum(["hand", "played"]) }),
  event("CardGained", { card, to: z.enum(["discard", "top"]) }),
  event("CardsDestroyed", { cards, by: z.enum(["effect", "burn", "snatch"]) }),
  event(
    [
      "HazardsDrawn",
      "HazardsReturned",
      "HazardsExiled",
      "HazardsRevealed",
      "HazardsConcealed",
      "HazardsSwept",
      "FrostTicked",
    ],
    { cards: seenCards },
  ),
  event("HazardAdded", { card: seenCard, to: z.enum(["top", "deck"]) }),
  event("HazardDiscarded", { card: seenCard, discardsLeft: whole }),
  event(["HazardLaid", "HazardCleared", "HazardVanished", "HazardHatched"], { card: seenCard }),
  event("HookFired", { card, hook }),
  event("ProgressDealt", { card, amount: whole, progress: whole }),
  event("CardsFrozen", { cards, duration: whole }),
  event("CardsThawed", { cards: seenCards, by: z.enum(["heat", "time"]) }),
  event("TimersShifted", { cards: seenCards, by: z.int() }),
  event("HpChanged", { hp: whole, delta }),
  event("EnergyChanged", { energy: whole, delta }),
  event("HeatChanged", { heat: whole, delta }),
  event("LightChanged", { light: whole, delta }),
  event("BraceChanged", { braceCharges: whole, delta }),
  event("SnatchesQueued", { pendingSnatches: whole, delta }),
  event("SnatchesLanded", { absorbed: whole, taken: whole, fizzled: whole }),
  event("ChoiceRequested", { choice: seenChoice, stack }),
  event("ChoiceMade", { picks: z.array(whole) }),
  event("RunLost", { turn: whole, lostTo }),
  event("RunAborted", { turn: whole, limit: z.enum(["steps", "plays", "cards"]) }),
]);

type Unlisted = Exclude<SeenEvent["type"], z.output<typeof anyEvent>["type"]>;

/** This fails to compile while an event is missing from the list above. */
export const seenEventSchema: [Unlisted] extends [never] ? z.ZodType<SeenEvent> : Unlisted = anyEvent;
