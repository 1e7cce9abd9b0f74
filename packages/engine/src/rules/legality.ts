import type { Compiled } from "../effects/compiled.ts";
import { couldDo } from "../effects/step.ts";
import { type Action, type Refusal, type RefusalCode, refusal } from "../model/actions.ts";
import { has, where } from "../model/lists.ts";
import { readCounter, resourceOf } from "../model/resources.ts";
import { type Kit, kitBy } from "../model/rulebook.ts";
import { BY_PLAYER, type Card, type GameState, type Question } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { energyCostOf } from "../read/numbers.ts";
import { isForbidden } from "../read/read.ts";
import { rulebookOf } from "./compile.ts";
import { openDraft, type Position } from "./draft.ts";
import { findInHand, hasVisibleHazard } from "./hand.ts";
import { playCard } from "./play.ts";

const UNREAD = { cause: BY_PLAYER };

/** Whether a card could do anything once it is paid for. No trigger takes part, since one could draw on the unseen. */
const couldAct = (position: Position, card: Card, effect: Compiled, needs: Kit["playNeeds"]): boolean => {
  if (needs === "hazards") return couldDo(position, effect, UNREAD);
  const { world, rules, state } = position;
  if (needs === "hand") {
    // Its steps say that they read nothing else, and this is asked of every card after every action.
    const rest = { hand: where(state.hand, (held) => held !== card), heat: state.heat, light: state.light };
    return couldDo({ world, rules, state: rest as Partial<GameState> as GameState, work: 0 }, effect, UNREAD);
  }
  const trial = openDraft(rules, state);
  trial.isTrial = true;
  return couldDo(trial, effect, playCard(trial, card));
};

const canPay = ({ world, state }: Position, pays: NonNullable<Kit["pays"]>, energyCost: number): boolean =>
  pays.every(
    ([name, amount]) =>
      readCounter(state, name) - amount - (name === "energy" ? energyCost : 0) >= resourceOf(world, name).min,
  );

export const whyNotPlay = (position: Position, card: Card, kit: Kit): RefusalCode | null => {
  const { rules, state } = position;
  if (!kit.effect) return "notAPlayerCard";
  if (card.frozen) return "frozen";
  if (rules.altered.play && isForbidden(position, "play", card, "card")) return "forbidden";
  const energyCost = energyCostOf(position, card, kit);
  if (energyCost > state.energy) return "notEnoughEnergy";
  if (kit.pays && !canPay(position, kit.pays, energyCost)) return "cannotPay";
  if (kit.playNeeds === "nothing" || (kit.actsOnAnyHazard && hasVisibleHazard(position))) return null;
  return couldAct(position, card, kit.effect, kit.playNeeds) ? null : "cannotAct";
};

export const whyNotDiscard = (position: Position, card: Card, { isHazard, discardable }: Kit): RefusalCode | null => {
  const { rules, state } = position;
  if (!isHazard) return "notAHazard";
  const isShielded = rules.altered.discard && isForbidden(position, "discard", card, "discard");
  if (!discardable || isShielded) return "notDiscardable";
  return state.discardsLeft > 0 ? null : "noDiscardsLeft";
};

const whyNotAnswer = ({ options, min, max }: Question, picks: readonly number[]): RefusalCode | null => {
  for (let i = 0; i < picks.length; i++) if (!has(options, picks[i] as number)) return "notAnOption";
  if (picks.length > 1 && new Set(picks).size < picks.length) return "pickedTwice";
  if (picks.length < min) return "tooFewPicks";
  return picks.length > max ? "tooManyPicks" : null;
};

const whyNot = (world: World, state: GameState, action: Action): RefusalCode | null => {
  if (state.status !== "playing") return "runOver";
  if (action.type === "Choose") return state.choice ? whyNotAnswer(state.choice, action.picks) : "noChoice";
  if (state.choice) return "choicePending";
  if (action.type === "EndTurn") return null;
  if (action.type !== "PlayCard" && action.type !== "DiscardHazard") return "unknownAction";
  const card = findInHand({ state }, action.cardId);
  if (!card) return "notInHand";
  const rules = rulebookOf(world, state.modifiers.keepsakes);
  const position = { world, rules, state, work: 0 };
  const kit = kitBy(rules, action.cardId, card.templateId);
  return action.type === "PlayCard" ? whyNotPlay(position, card, kit) : whyNotDiscard(position, card, kit);
};

/** Why `reduce` would refuse an action, or null if it would accept it. */
export const checkAction = (world: World, state: GameState, action: Action): Refusal | null => {
  const code = whyNot(world, state, action);
  return code && refusal(code);
};
