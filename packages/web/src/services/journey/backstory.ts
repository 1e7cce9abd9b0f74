import { createWorld, playerView } from "@walkers-wake/engine";
import { type Atlas, type JourneyEvent, type JourneyState, stageOf } from "@walkers-wake/journey";

/** The fewest events that lead to a position, for a Journey that starts there. All that counts a Journey reads events. */
export function backstoryOf(atlas: Atlas, state: JourneyState): JourneyEvent[] {
  const { deck, pack, keepsakes, maxHp, route, ahead, met, scene, question, turns, run } = state;
  const events: JourneyEvent[] = deck === null ? [] : [{ type: "DeckChosen", deck, pack }];
  events.push({ type: "MaxHpChanged", maxHp, delta: 0 });
  for (const id of keepsakes) events.push({ type: "Gained", place: "keepsakes", id });
  for (const id of scene ? met.slice(0, -1) : met) events.push({ type: "SceneOpened", scene: id });
  for (const [place, door] of route.entries()) {
    const { world } = stageOf(atlas, { ...state, route: route.slice(0, place + 1) });
    const isPresent = run !== null && place === route.length - 1;
    const undealt = playerView(world, isPresent ? run : createWorld(world, "").undealt);
    events.push({ type: "DoorChosen", door }, { type: "WorldEntered", undealt, events: [] });
    if (!isPresent) events.push({ type: "WorldCrossed", turns: turns[place] ?? 0 });
  }
  if (ahead) events.push({ type: "DoorChosen", door: ahead });
  if (scene) events.push({ type: "SceneOpened", scene: scene.id });
  if (question) events.push({ type: "Asked", question });
  if (state.status !== "playing") events.push({ type: "JourneyEnded", status: state.status, turns: turns.at(-1) ?? 0 });
  return events;
}
