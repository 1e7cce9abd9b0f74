import { advance, availableActions, createWorld, listActions, Random, seedStream } from "../src/index.ts";

export const MOST_ANSWERS = 200;

/** Every step of one run of random play. It seldom ends a turn early, so that runs reach the later acts. */
export function* randomPlay(world, seed, modifiers) {
  const random = new Random(seedStream(String(seed), "test"));
  let { state } = createWorld(world, String(seed), modifiers);
  while (state.status === "playing") {
    const actions = listActions(availableActions(world, state), MOST_ANSWERS);
    const first = random.pick(actions);
    const action = first.type === "EndTurn" ? random.pick(actions) : first;
    const { state: after, events } = advance(world, state, action);
    yield { before: state, action, after, events };
    state = after;
  }
}

/** Takes actions in turn. Each is an action, or a function of the state that gives one. */
export function act(world, start, ...actions) {
  let state = start;
  const events = [];
  for (const action of actions) {
    const outcome = advance(world, state, typeof action === "function" ? action(state) : action);
    state = outcome.state;
    events.push(...outcome.events);
  }
  return { state, events, eventsOf: (type) => events.filter((event) => event.type === type) };
}

export const idOf = (state, templateId) => state.hand.find((card) => card.templateId === templateId).id;
export const play = (templateId) => (state) => ({ type: "PlayCard", cardId: idOf(state, templateId) });
export const discard = (templateId) => (state) => ({ type: "DiscardHazard", cardId: idOf(state, templateId) });
export const pick =
  (...templateIds) =>
  (state) => ({ type: "Choose", picks: templateIds.map((id) => idOf(state, id)) });
export const answer = (...picks) => ({ type: "Choose", picks });
export const END_TURN = { type: "EndTurn" };
export const names = (cards) => cards.map((card) => card.templateId);

/** Runs a check, and says which seed it failed for. */
export function naming(seed, check) {
  try {
    check();
  } catch (error) {
    error.message = `With seed ${seed}: ${error.message}`;
    throw error;
  }
}
