import { DEFAULT_RUN_MODIFIERS } from "../model/modifiers.ts";
import { type Card, type GameState, withCounters } from "../model/state.ts";
import { timerOf } from "../model/template.ts";
import { templateOf, type World } from "../model/world.ts";
import { setUp } from "./create.ts";

/** A hazard's timer is full unless it is given. */
export type HandEntry = string | ({ readonly card: string } & Pick<Card, "frozen" | "progress" | "timer">);

type Numbers = "hp" | "energy" | "heat" | "light" | "braceCharges" | "pendingSnatches" | "discardsLeft";
type Piles = "playerDraw" | "playerDiscard" | "played" | "worldDraw";

/** A position written out. Piles are template ids, top first, all face down. */
export type Arrangement = Partial<
  Pick<GameState, Numbers> & Record<Piles, readonly string[]> & { hand: readonly HandEntry[] }
>;

/** A state in the middle of a turn of the last act, for tests and scenarios. */
export function arrange(world: World, arrangement: Arrangement, seed = ""): GameState {
  const blank = setUp(world, seed, DEFAULT_RUN_MODIFIERS);
  let nextId = 1;
  const mintAll = (entries: readonly HandEntry[] = []): Card[] =>
    entries.map((entry) => {
      const { card, frozen, progress, timer } = typeof entry === "string" ? { card: entry } : entry;
      return withCounters(
        { id: nextId++, templateId: card },
        frozen,
        progress,
        timer ?? timerOf(templateOf(world, card)),
      );
    });
  return {
    ...blank,
    turn: 1,
    act: world.acts.length - 1,
    hp: arrangement.hp ?? blank.hp,
    energy: arrangement.energy ?? 0,
    heat: arrangement.heat ?? 0,
    light: arrangement.light ?? 0,
    braceCharges: arrangement.braceCharges ?? 0,
    pendingSnatches: arrangement.pendingSnatches ?? 0,
    discardsLeft: arrangement.discardsLeft ?? 1,
    hand: mintAll(arrangement.hand),
    playerDraw: mintAll(arrangement.playerDraw),
    playerDiscard: mintAll(arrangement.playerDiscard),
    played: mintAll(arrangement.played),
    worldDraw: arrangement.worldDraw ?? [],
    nextId,
  };
}
