import type { GameEvent } from "../model/events.ts";
import { joined, where } from "../model/lists.ts";
import { BUILT_IN, type Resource, readCounter, resourceOf } from "../model/resources.ts";
import type { Cause, Scope } from "../model/state.ts";
import { changed } from "../read/read.ts";
import { sourceOf } from "../read/sight.ts";
import { type Draft, emit } from "./draft.ts";
import { lose } from "./ending.ts";
import { isConcealed } from "./hand.ts";
import { happen } from "./moments.ts";

export const [HP, ENERGY, HEAT, BRACE] = ["hp", "energy", "heat", "brace"].map((name) => BUILT_IN.get(name)) as [
  Resource,
  Resource,
  Resource,
  Resource,
];

/** Energy and HP change on nearly every action, so theirs are written out, which is several times faster. */
const store = ({ state }: Draft, resource: Resource, value: number, delta: number, cause: Cause): GameEvent => {
  const { name, field, event } = resource;
  if (resource === ENERGY) {
    state.energy = value;
    return { type: "EnergyChanged", cause, energy: value, delta };
  }
  if (field) state[field] = value;
  else state.counters = { ...state.counters, [name]: value };
  if (resource === HP) return { type: "HpChanged", cause, hp: value, delta };
  if (event && field) return { type: event, cause, [field]: value, delta } as unknown as GameEvent;
  return { type: "CounterChanged", cause, counter: name, value, delta };
};

const turnOver = (draft: Draft, before: number, cause: Cause): void => {
  const { state } = draft;
  if (Math.min(before, state.light) >= draft.rules.deepest) return;
  const cards = where(
    joined(state.hand, state.worldTop),
    (card) => isConcealed(draft, card, before) !== isConcealed(draft, card, state.light),
  );
  if (cards.length > 0)
    emit(draft, { type: state.light > before ? "HazardsRevealed" : "HazardsConcealed", cause, cards });
};

/** The moment of a counter's change. */
export const counterMoved = (draft: Draft, counter: string, delta: number, cause: Cause): void => {
  const { heard } = draft.rules;
  if (delta > 0 ? heard.rise : delta < 0 && heard.fall)
    happen(draft, delta > 0 ? "rise" : "fall", { from: sourceOf(draft, { cause }), that: Math.abs(delta), counter });
};

/** `Math.min` with an infinite `max` gives a double, as does -0. One would spread to every number, and slow them all. */
const bounded = (value: number, min: number, max: number): number => (value > max ? max | 0 : Math.max(min, value));

/** Moves a counter within its bounds, and sends an event only if it moved. No change alters this, so it is how one pays. */
export const moveCounter = (draft: Draft, resource: Resource, by: number, cause: Cause): void => {
  if (by === 0) return;
  const { state } = draft;
  const { name, min, max, field } = resource;
  const before = resource === ENERGY ? state.energy : field ? state[field] : readCounter(state, name);
  const value = bounded(before + (by | 0), min, resource === HP ? state.maxHp : max);
  if (value === before) return;
  const excess = name === "maxHp" ? Math.max(0, state.hp - value) : 0;
  if (excess > 0) emit(draft, store(draft, HP, value, -excess, cause));
  emit(draft, store(draft, resource, value, value - before, cause));
  if (name === "light") turnOver(draft, before, cause);
  if (resource === HP && value === 0) lose(draft, "hp", cause);
  counterMoved(draft, name, value - before, cause);
  if (excess > 0) counterMoved(draft, "hp", -excess, cause);
};

/** What an effect does to a counter. A loss of HP goes through the changes to it. */
export const changeCounter = (draft: Draft, name: string, by: number, scope: Scope): void => {
  const isAltered = name === "hp" && by < 0 && draft.rules.altered.hpLoss;
  const delta = isAltered ? -changed(draft, "hpLoss", -by, undefined, sourceOf(draft, { cause: scope.cause })) : by;
  moveCounter(draft, resourceOf(draft.world, name), delta, scope.cause);
};
