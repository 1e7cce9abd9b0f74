import {
  checkReference,
  errorAt,
  type HandEntry,
  OF_RULES,
  type Problem,
  resourcesOf,
  rulebookOf,
  TWIN,
  timerOf,
  under,
  unknownAt,
  type World,
} from "@walkers-wake/engine";
import { OF_SCENARIOS } from "../messages/scenarios.ts";
import type { ScenarioSource } from "./schema.ts";

type Start = ScenarioSource["start"];

const PILES = {
  playerDraw: "player",
  playerDiscard: "player",
  played: "player",
  held: "player",
  destroyed: "player",
  keepsakes: "keepsake",
  worldDraw: "world",
} as const;

const spelledOut = (entry: HandEntry): Exclude<HandEntry, string> =>
  typeof entry === "string" ? { card: entry } : entry;

function checkHandEntry(world: World, entry: HandEntry): Problem[] {
  const { card, progress, timer, intent } = spelledOut(entry);
  const template = Object.hasOwn(world.templates, card) ? world.templates[card] : undefined;
  if (!template) return [unknownAt([], "card", card)];
  if (template.kind === "keepsake") return [errorAt([], OF_SCENARIOS.keepsakeInHand(card))];
  if (timer && !timerOf(template)) return [errorAt(["timer"], OF_RULES.noTimer(card))];
  const intents = (template.kind === "world" && template.intents?.length) || 0;
  if (intent && intent >= intents) return [errorAt(["intent"], OF_SCENARIOS.noSuchIntent(card, intents))];
  if (!progress) return [];
  if (template.kind !== "world") return [errorAt(["progress"], OF_SCENARIOS.progressOnCard)];
  // Where a change can raise a cost, what is printed is no bound.
  return progress < template.cost || rulebookOf(world).altered.cost
    ? []
    : [errorAt(["progress"], OF_SCENARIOS.alreadyCleared(card, template.cost))];
}

function checkCounter(world: World, name: string, value: number): Problem[] {
  const resource = resourcesOf(world).get(name);
  if (!resource) return checkReference(world, { path: [name], to: "counter", name });
  if (resource.field) return [errorAt([name], OF_SCENARIOS.builtInCounter(name))];
  return value > resource.max ? [errorAt([name], OF_SCENARIOS.aboveMax(name, resource.max))] : [];
}

/** The marks and counters that a `start` or an `expect` names. */
export function checkDeclared(world: World, position: Pick<Start, "hand" | "keepsakes" | "counters">): Problem[] {
  const marks = (["hand", "keepsakes"] as const).flatMap((zone) =>
    (position[zone] ?? []).flatMap((entry, index) =>
      Object.keys(spelledOut(entry).marks ?? {}).flatMap((name) =>
        name === TWIN ? [] : checkReference(world, { path: [zone, index, "marks", name], to: "mark", name }),
      ),
    ),
  );
  const counters = Object.entries(position.counters ?? {}).flatMap(([name, value]) => checkCounter(world, name, value));
  return [...marks, ...under(["counters"], counters)];
}

export function checkStart(world: World, start: Start): Problem[] {
  const piles = Object.entries(PILES).flatMap(([pile, to]) =>
    (start[pile as keyof typeof PILES] ?? []).flatMap((entry, index) =>
      checkReference(world, { path: [pile, index], to, name: spelledOut(entry).card }, true),
    ),
  );
  return [
    ...(start.hand ?? []).flatMap((entry, index) => under(["hand", index], checkHandEntry(world, entry))),
    ...piles,
    ...checkDeclared(world, start),
  ];
}
