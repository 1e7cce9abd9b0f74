import type { Action } from "../model/actions.ts";
import { mapped } from "../model/lists.ts";
import { kitBy } from "../model/rulebook.ts";
import type { Card, CardId, GameState, Question } from "../model/state.ts";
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

const NO_CARDS: readonly CardId[] = [];

export const availableActions = (world: World, state: GameState): AvailableActions => {
  if (state.status !== "playing")
    return { playable: NO_CARDS, discardable: NO_CARDS, canEndTurn: false, question: null };
  if (state.choice) {
    const { kind, options, min, max } = state.choice;
    return { playable: NO_CARDS, discardable: NO_CARDS, canEndTurn: false, question: { kind, options, min, max } };
  }
  const playable: CardId[] = [];
  const discardable: CardId[] = [];
  const rules = rulebookOf(world, state.modifiers.keepsakes);
  const position = { world, rules, state, work: 0 };
  const { hand } = state;
  for (let place = 0; place < hand.length; place++) {
    const card = hand[place] as Card;
    position.work = 0;
    const kit = kitBy(rules, card.id, card.templateId);
    if (kit.isPlayer) {
      if (!whyNotPlay(position, card, kit)) playable.push(card.id);
    } else if (!whyNotDiscard(position, card, kit)) discardable.push(card.id);
  }
  return { playable, discardable, canEndTurn: true, question: null };
};

/** Few runs make more cards than this. */
const COMMON_IDS = 512;

/** An action is never changed, so those on the common ids are made once. */
const shared = (make: (id: number) => Action): readonly Action[] =>
  Array.from({ length: COMMON_IDS }, (_, id) => make(id));

const playing = (cardId: CardId): Action => ({ type: "PlayCard", cardId });
const discarding = (cardId: CardId): Action => ({ type: "DiscardHazard", cardId });
const picking = (pick: number): Action => ({ type: "Choose", picks: [pick] });
const [PLAYS, DISCARDS, ANSWERS] = [shared(playing), shared(discarding), shared(picking)];
const END_TURN: Action = { type: "EndTurn" };

const answerWith = (pick: number): Action => ANSWERS[pick] ?? picking(pick);

const listAnswers = ({ options, min, max }: Question, most: number): Action[] => {
  const answers: Action[] = [];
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
};

/** The legal actions one by one. A wide choice has very many answers: `mostAnswers` keeps the smallest of them. */
export const listActions = (available: AvailableActions, mostAnswers = Number.POSITIVE_INFINITY): Action[] => {
  const { playable, discardable, canEndTurn, question } = available;
  if (question) {
    // Nearly every question is so.
    const isSingle = question.min === 1 && question.max === 1 && question.options.length <= mostAnswers;
    return isSingle ? mapped(question.options, answerWith) : listAnswers(question, mostAnswers);
  }
  const actions = new Array<Action>(playable.length + discardable.length + Number(canEndTurn));
  let count = 0;
  for (let i = 0; i < playable.length; i++)
    actions[count++] = PLAYS[playable[i] as CardId] ?? playing(playable[i] as CardId);
  for (let i = 0; i < discardable.length; i++)
    actions[count++] = DISCARDS[discardable[i] as CardId] ?? discarding(discardable[i] as CardId);
  if (canEndTurn) actions[count] = END_TURN;
  return actions;
};
