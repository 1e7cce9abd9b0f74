import { upgradedId } from "@walkers-wake/engine";
import type { JourneyEvent } from "./events.ts";
import type { Facts } from "./state.ts";

function withOmens({ ahead }: Facts, change: (omens: readonly string[]) => readonly string[]): Partial<Facts> {
  return { ahead: ahead && { ...ahead, omens: change(ahead.omens) } };
}

/** The facts that an event changes. The reducer changes them in no other way, so its events are complete. */
export function changeBy(facts: Facts, event: JourneyEvent): Partial<Facts> {
  switch (event.type) {
    case "Asked":
      return event.question.kind === "door" ? { question: event.question, scene: null } : { question: event.question };
    case "Picked": {
      const { question, pick } = event;
      if (question.kind !== "scene") return { question: null };
      return { question: null, scene: { id: question.scene, taken: question.options[pick.option ?? 0] ?? null } };
    }
    case "DeckChosen":
      return { deck: event.deck, pack: event.pack };
    case "SceneOpened":
      return { scene: { id: event.scene, taken: null }, met: [...facts.met, event.scene] };
    case "Gained":
      return { [event.place]: [...facts[event.place], event.id] };
    case "Lost":
      return { [event.place]: facts[event.place].toSpliced(facts[event.place].indexOf(event.id), 1) };
    case "Upgraded":
      return { pack: facts.pack.with(facts.pack.indexOf(event.id), upgradedId(event.id)) };
    case "MaxHpChanged":
      return { maxHp: event.maxHp };
    case "DoorChosen":
      return { ahead: event.door };
    case "OmenAdded":
      return withOmens(facts, (omens) => [...omens, event.omen]);
    case "OmenLifted":
      return withOmens(facts, (omens) => omens.filter((omen) => omen !== event.omen));
    case "WorldEntered":
      return { route: facts.ahead ? [...facts.route, facts.ahead] : facts.route, ahead: null, scene: null };
    case "Played":
      return {};
    case "WorldCrossed":
      return { turns: [...facts.turns, event.turns] };
    case "JourneyEnded":
      return { status: event.status, turns: [...facts.turns, event.turns] };
  }
}
