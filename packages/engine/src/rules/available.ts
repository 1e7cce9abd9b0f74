import type { Action } from "../model/actions.ts";
import { kitOf } from "../model/rulebook.ts";
import type { CardId, GameState, Question } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { rulebookOf } from "./compile.ts";
import { whyNotDiscard, whyNotPlay } from "./legality.ts";

/** Every legal action, in short. It holds nothing that the player cannot know. */
export interface AvailableActions {
  readonly playable: readonly CardId[];
  readonly discardable: readonly CardId[];
  readonly canEndTurn: boolean;
  readonly question: Question | null;
}

export function availableActions(world: World, state: GameState): AvailableActions {
  const playable: CardId[] = [];
  const discardable: CardId[] = [];
  if (state.status !== "playing") return { playable, discardable, canEndTurn: false, question: null };
  if (state.choice) {
    const { kind, options, min, max } = state.choice;
    return { playable, discardable, canEndTurn: false, question: { kind, options, min, max } };
  }
  const rules = rulebookOf(world, state.modifiers.keepsakes);
  const position = { world, rules, state, work: 0 };
  for (const card of state.hand) {
    position.work = 0;
    const kit = kitOf(rules, card);
    if (kit.isPlayer) {
      if (!whyNotPlay(position, card, kit)) playable.push(card.id);
    } else if (!whyNotDiscard(position, card, kit)) discardable.push(card.id);
  }
  return { playable, discardable, canEndTurn: true, question: null };
}

function listAnswers({ options, min, max }: Question, most: number): Action[] {
  const answers: Action[] = [];
  if (min === 1 && max === 1) {
    // Nearly every question is so.
    for (let i = 0; i < options.length && i < most; i++)
      answers.push({ type: "Choose", picks: [options[i] as number] });
    return answers;
  }
  const extend = (picks: number[], from: number, size: number): void => {
    if (picks.length === size) {
      answers.push({ type: "Choose", picks });
      return;
    }
    const last = options.length - (size - picks.length);
    for (let i = from; i <= last && answers.length < most; i++) extend([...picks, options[i] as number], i + 1, size);
  };
  for (let size = min; size <= max && answers.length < most; size++) extend([], 0, size);
  return answers;
}

/** The legal actions one by one. A wide choice has very many answers: `mostAnswers` keeps the smallest of them. */
export function listActions(available: AvailableActions, mostAnswers = Number.POSITIVE_INFINITY): Action[] {
  if (available.question) return listAnswers(available.question, mostAnswers);
  const actions: Action[] = [];
  for (const cardId of available.playable) actions.push({ type: "PlayCard", cardId });
  for (const cardId of available.discardable) actions.push({ type: "DiscardHazard", cardId });
  if (available.canEndTurn) actions.push({ type: "EndTurn" });
  return actions;
}
