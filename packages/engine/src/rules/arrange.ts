import { DEFAULT_RUN_MODIFIERS } from "../model/modifiers.ts";
import { type Card, type GameState, withCounters, withMarks } from "../model/state.ts";
import { templateOf, timerOf, type World } from "../model/world.ts";
import { setUp } from "./create.ts";

/** A hazard's timer is full unless it is given, and a card in hand has its own marks unless others are. */
export type HandEntry =
  string | ({ readonly card: string } & Pick<Card, "frozen" | "progress" | "timer" | "marks" | "intent">);

type Numbers =
  "act" | "hp" | "energy" | "heat" | "light" | "braceCharges" | "pendingSnatches" | "discardsLeft" | "counters";
type Piles = "playerDraw" | "playerDiscard" | "played" | "held" | "destroyed" | "worldDraw";

/** A position written out. Piles are template ids, top first, all face down. `act` is from 1. */
export type Arrangement = Partial<
  Pick<GameState, Numbers> & Record<Piles, readonly string[]> & Record<"hand" | "keepsakes", readonly HandEntry[]>
>;

/** A state in the middle of a turn, for tests and scenarios. It is in the last act unless another is given. */
export const arrange = (
  world: World,
  arrangement: Arrangement,
  seed = "",
  modifiers = DEFAULT_RUN_MODIFIERS,
): GameState => {
  const blank = setUp(world, seed, modifiers);
  let nextId = 1;
  const mintAll = (entries: readonly HandEntry[] = [], isPresent = false): Card[] =>
    entries.map((entry) => {
      const { card, frozen, progress, timer, marks, intent } = typeof entry === "string" ? { card: entry } : entry;
      const template = templateOf(world, card);
      const marked = withMarks(
        { id: nextId++, templateId: card, intent },
        marks ?? ((isPresent && template.marks) || {}),
      );
      return withCounters(marked, frozen, progress, timer ?? timerOf(template));
    });
  return {
    ...blank,
    turn: 1,
    act: (arrangement.act ?? world.acts.length) - 1,
    hp: arrangement.hp ?? blank.hp,
    energy: arrangement.energy ?? 0,
    heat: arrangement.heat ?? 0,
    light: arrangement.light ?? 0,
    braceCharges: arrangement.braceCharges ?? 0,
    pendingSnatches: arrangement.pendingSnatches ?? 0,
    discardsLeft: arrangement.discardsLeft ?? 1,
    hand: mintAll(arrangement.hand, true),
    playerDraw: mintAll(arrangement.playerDraw),
    playerDiscard: mintAll(arrangement.playerDiscard),
    played: mintAll(arrangement.played),
    held: mintAll(arrangement.held),
    destroyed: mintAll(arrangement.destroyed),
    keepsakes: [
      ...blank.keepsakes.map((card) => (card.id < 0 ? card : { ...card, id: nextId++ })),
      ...mintAll(arrangement.keepsakes, true),
    ],
    counters: { ...blank.counters, ...arrangement.counters },
    worldDraw: arrangement.worldDraw ?? [],
    nextId,
  };
};
