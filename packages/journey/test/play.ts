import { Random, seedStream } from "@walkers-wake/engine";
import { SHIPPED_ATLAS } from "../../worlds/src/atlas.ts";
import { advanceJourney, createJourney, DEFAULT_SETUP, listJourneyActions } from "../src/index.ts";

export const atlas = SHIPPED_ATLAS;

/** The same Journey, with a run that is won by ending the turn. It lets a test reach what lies past a world. */
export function nearlyWon(state) {
  const win = { kind: "effect", effect: { kind: "SurviveWorld" }, cause: { kind: "rules" } };
  // With its whole deck in hand, a run that lost those cards would be overrun before it was won.
  const own = state.run.hand.filter(({ templateId }) => atlas.templates[templateId]?.kind === "player");
  const playerDiscard = [...state.run.playerDiscard, ...own.map(({ id, templateId }) => ({ id, templateId }))];
  const run = { ...state.run, choice: null, hand: [], playerDiscard, stack: [win], hp: 99, maxHp: 99 };
  return { ...state, question: null, run };
}

/** Random legal actions. A world is won for it after `patience` actions there, so that later stages are met too. */
export function* wander(from, seed, { setup = DEFAULT_SETUP, patience = Number.POSITIVE_INFINITY } = {}) {
  const random = new Random(seedStream(seed, "test"));
  let { state } = createJourney(from, seed, setup);
  let spent = 0;
  while (state.status === "playing") {
    spent = state.run ? spent + 1 : 0;
    const isHelped = spent > patience && !state.question;
    const before = isHelped ? nearlyWon(state) : state;
    const action = isHelped ? { type: "EndTurn" } : random.pick(listJourneyActions(from, before, 20));
    const outcome = advanceJourney(from, before, action);
    yield { before, action, isHelped, ...outcome };
    state = outcome.state;
  }
}

/** The first state of any wandering Journey that passes a test. */
export function reach(isWanted, options = {}, from = atlas) {
  for (let seed = 0; seed < 400; seed++)
    for (const { state } of wander(from, `reach ${seed}`, { patience: 0, ...options }))
      if (isWanted(state)) return state;
  throw new Error("No Journey got there");
}

export const pick = (state, option, swap, from = atlas) =>
  advanceJourney(from, state, { type: "Pick", option, ...(swap && { swap }) });
