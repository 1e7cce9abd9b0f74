import { starterCards } from "../model/decks.ts";
import { BASE_HP } from "../model/limits.ts";
import { mapped } from "../model/lists.ts";
import { DEFAULT_RUN_MODIFIERS, type RunModifiers } from "../model/modifiers.ts";
import { normalizeSeed, Random, seedStream } from "../model/random.ts";
import { rememberedFor } from "../model/remembered.ts";
import { kitBy } from "../model/rulebook.ts";
import { type Card, type GameState, NO_CARDS, withMarks } from "../model/state.ts";
import { templateOf, type World } from "../model/world.ts";
import { rulebookOf } from "./compile.ts";
import { closeDraft, type Outcome, openDraft } from "./draft.ts";
import { happen } from "./moments.ts";
import { settle } from "./stack.ts";
import { dealAct } from "./world-deck.ts";

const NOTHING: readonly never[] = [];

const startCounters = rememberedFor(({ counters = {} }: World): GameState["counters"] =>
  Object.fromEntries(
    Object.entries(counters).map(([name, { start = 0, max = start }]) => [name, Math.min(start, max)]),
  ),
);

/** The decks shuffled, and nothing dealt. */
export const setUp = (world: World, seedText: string, modifiers: RunModifiers): GameState => {
  const seed = normalizeSeed(seedText);
  const random = new Random(seedStream(seed, "player"));
  let lastId = 0;
  const rules = rulebookOf(world, modifiers.keepsakes);
  const playerDraw = random.shuffle(
    mapped(starterCards(world, modifiers), (templateId) => ({
      id: ++lastId,
      templateId: kitBy(rules, lastId, templateId).templateId,
    })),
  );
  const keepsakes: Card[] = [];
  for (const { name, marks = {} } of modifiers.keepsakes)
    keepsakes.push(withMarks({ id: -keepsakes.length - 1, templateId: name }, marks));
  for (const templateId of modifiers.startKeepsakes ?? NOTHING)
    keepsakes.push(withMarks({ id: ++lastId, templateId }, templateOf(world, templateId).marks ?? {}));
  return {
    status: "playing",
    lostTo: null,
    modifiers,
    turn: 0,
    act: 0,
    betweenTurns: false,
    hp: BASE_HP + modifiers.extraMaxHp,
    maxHp: BASE_HP + modifiers.extraMaxHp,
    energy: modifiers.extraStartEnergy,
    heat: world.startHeat + modifiers.extraStartHeat,
    light: world.startLight + modifiers.extraStartLight,
    braceCharges: modifiers.extraStartBrace,
    pendingSnatches: 0,
    discardsLeft: 0,
    playsThisTurn: 0,
    playerTop: NO_CARDS,
    playerDiscard: NO_CARDS,
    played: NO_CARDS,
    held: NO_CARDS,
    destroyed: NO_CARDS,
    keepsakes,
    counters: startCounters(world),
    history: NOTHING,
    fired: NOTHING,
    hand: NO_CARDS,
    playerDraw,
    worldTop: NO_CARDS,
    worldDraw: dealAct(world, { seed, modifiers, act: 0 }),
    choice: null,
    stack: NOTHING,
    steps: 0,
    nextId: lastId + 1,
    seed,
    playerStream: random.state,
    effectsStream: seedStream(seed, "effects"),
  };
};

export interface Opening extends Outcome {
  /** The state before the first deal, which `events` start from. */
  readonly undealt: GameState;
}

/** Starts a run: its first turn, dealt and ready to play. */
export const createWorld = (world: World, seed: string, modifiers: RunModifiers = DEFAULT_RUN_MODIFIERS): Opening => {
  const undealt = setUp(world, seed, modifiers);
  const draft = openDraft(rulebookOf(world, modifiers.keepsakes), undealt);
  draft.floor = draft.stack.push({ kind: "firstTurn" });
  if (draft.rules.heard.worldStart) happen(draft, "worldStart", { from: "rules" });
  settle(draft);
  const { state, events } = closeDraft(draft);
  return { undealt, state, events };
};
