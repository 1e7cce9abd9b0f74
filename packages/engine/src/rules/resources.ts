import type { Cause } from "../model/state.ts";
import { type Draft, emit } from "./draft.ts";
import { lose } from "./ending.ts";
import { isConcealed } from "./hand.ts";

// Each of these changes a resource within its limits, and sends an event only if it moved.

export function changeHp(draft: Draft, by: number, cause: Cause): void {
  const { state } = draft;
  const hp = Math.max(0, Math.min(state.maxHp, state.hp + by));
  if (hp === state.hp) return;
  emit(draft, { type: "HpChanged", cause, hp, delta: hp - state.hp });
  state.hp = hp;
  if (hp === 0) lose(draft, "hp", cause);
}

export function changeEnergy(draft: Draft, by: number, cause: Cause): void {
  const energy = Math.max(0, draft.state.energy + by);
  if (energy === draft.state.energy) return;
  emit(draft, { type: "EnergyChanged", cause, energy, delta: energy - draft.state.energy });
  draft.state.energy = energy;
}

export function changeHeat(draft: Draft, delta: number, cause: Cause): void {
  if (delta === 0) return;
  draft.state.heat += delta;
  emit(draft, { type: "HeatChanged", cause, heat: draft.state.heat, delta });
}

export function changeBrace(draft: Draft, delta: number, cause: Cause): void {
  if (delta === 0) return;
  draft.state.braceCharges += delta;
  emit(draft, { type: "BraceChanged", cause, braceCharges: draft.state.braceCharges, delta });
}

export function changeLight(draft: Draft, by: number, cause: Cause): void {
  const { world, state } = draft;
  const before = state.light;
  const light = Math.max(0, before + by);
  if (light === before) return;
  state.light = light;
  emit(draft, { type: "LightChanged", cause, light, delta: light - before });
  const cards = state.hand
    .concat(state.worldTop)
    .filter((card) => isConcealed(world, card, before) !== isConcealed(world, card, light));
  if (cards.length > 0) emit(draft, { type: by > 0 ? "HazardsRevealed" : "HazardsConcealed", cause, cards });
}
