import type { RunModifiers } from "./modifiers.ts";
import type { World } from "./world.ts";

export function starterCards(world: World, modifiers: RunModifiers): string[] {
  return [...(modifiers.starterDeck ?? world.starterDeck), ...modifiers.extraCards];
}

export function actCards(world: World, { extraThreats, acts }: RunModifiers, act: number): readonly string[] {
  const dealt = acts?.[act] ?? world.acts[act]?.cards ?? [];
  const threats = extraThreats[act];
  return threats ? [...Array<string>(threats).fill(world.threat), ...dealt] : dealt;
}
