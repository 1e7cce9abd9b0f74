import type { Icon } from "../text/line.ts";
import type { SeenEvent } from "../view/seen.ts";
import { MAX_AMOUNT } from "./limits.ts";
import { own } from "./lists.ts";
import { rememberedFor } from "./remembered.ts";
import type { OpenFacts } from "./state.ts";
import type { World } from "./world.ts";

type NumberField = { [K in keyof OpenFacts]: OpenFacts[K] extends number ? K : never }[keyof OpenFacts];

/** A number of the run that cards can read. Gauges, text, previews, statistics and bots all go by these. */
export interface Resource {
  /** As cards name it. */
  readonly name: string;
  readonly label: string;
  readonly icon: Icon;
  readonly help: string;
  /** When the table gives it a gauge: always, in a world that uses it, while it is above 0, or never. */
  readonly shown: "always" | "used" | "present" | "never";
  /** How many cells its gauge has, if it has no maximum to fill and five are too few. */
  readonly cells?: number;
  readonly min: number;
  /** HP's is `maxHp`. */
  readonly max: number;
  /** Added at step 3 of each turn's end. */
  readonly eachTurn: number;
  /** Where the state holds one of the game's own. A declared one is in `counters`. */
  readonly field?: NumberField;
  /** The event that tells of a change, and has that field. Without one, it is `CounterChanged`. */
  readonly event?: SeenEvent["type"];
  readonly isFixed?: true;
}

const builtIn = (
  name: string,
  label: string,
  icon: Icon,
  help: string,
  more: Partial<Resource>,
): [string, Resource] => {
  const usual = {
    shown: "never",
    min: 0,
    max: Number.POSITIVE_INFINITY,
    eachTurn: 0,
    field: name as NumberField,
  } as const;
  return [name, { name, label, icon, help, ...usual, ...more }];
};

export const BUILT_IN: ReadonlyMap<string, Resource> = new Map([
  builtIn("hp", "HP", "hp", "At 0, the run is lost.", { shown: "always", event: "HpChanged" }),
  builtIn("energy", "Energy", "energy", "Pays for cards. You gain 1 a turn, and keep what you do not spend.", {
    shown: "always",
    event: "EnergyChanged",
  }),
  builtIn("heat", "Heat", "heat", "Pays for thawing frozen cards. It never fades.", {
    shown: "used",
    event: "HeatChanged",
    cells: 10,
  }),
  builtIn("light", "Light", "light", "Shows concealed hazards. It falls by 1 a turn.", {
    ...{ shown: "used", event: "LightChanged", eachTurn: -1 },
  }),
  builtIn("brace", "Brace", "brace", "Each charge absorbs one snatch.", {
    ...{ shown: "used", event: "BraceChanged", field: "braceCharges" },
  }),
  builtIn(
    "snatches",
    "Snatch due",
    "snatch",
    "Each destroys a random card of your next hand, unless Brace absorbs it.",
    {
      ...{ shown: "present", event: "SnatchesQueued", field: "pendingSnatches" },
    },
  ),
  builtIn("maxHp", "max HP", "hp", "The most HP that you can have.", { min: 1, max: 2 * MAX_AMOUNT }),
  builtIn("discardsLeft", "Discard", "discard", "How many more hazards you may discard this turn.", {
    max: MAX_AMOUNT,
  }),
  builtIn("turn", "turn", "timer", "The number of this turn.", { isFixed: true }),
  builtIn("act", "act", "door", "The number of this act.", { isFixed: true }),
]);

const tableOf = rememberedFor(({ counters = {} }: World): ReadonlyMap<string, Resource> => {
  const declared = Object.entries(counters).map(
    ([name, { help, icon = "counter", max = MAX_AMOUNT, eachTurn = 0 }]): [string, Resource] => [
      name,
      { name, label: name, icon, help, shown: "always", min: 0, max, eachTurn },
    ],
  );
  return new Map([...BUILT_IN, ...declared]);
});

/** The game's own resources, and then the world's, by name. */
export const resourcesOf = (world: World): ReadonlyMap<string, Resource> =>
  world.counters ? tableOf(world) : BUILT_IN;

export const resourceOf = (world: World, name: string): Resource => {
  const resource = resourcesOf(world).get(name);
  if (!resource) throw new Error(`${world.id} has no counter "${name}"`);
  return resource;
};

/** Acts count from 1 here, as they do on cards. */
export const readCounter = (state: OpenFacts, name: string): number => {
  const field = BUILT_IN.get(name)?.field;
  return field ? state[field] + Number(field === "act") : (own(state.counters, name) ?? 0);
};

/** The fields of a state that differ once a counter has this value. */
export const withCounter = (state: OpenFacts, name: string, value: number): Partial<OpenFacts> => {
  const field = BUILT_IN.get(name)?.field;
  return field ? { [field]: value } : { counters: { ...state.counters, [name]: value } };
};

export interface CounterChange {
  readonly name: string;
  readonly value: number;
  readonly delta: number;
}

const BY_EVENT = new Map([...BUILT_IN.values()].map((resource) => [resource.event, resource]));

/** The change of a counter that an event tells of, whichever event that counter has. */
export const counterChangeOf = (event: SeenEvent): CounterChange | null => {
  const { type } = event;
  if (type === "CounterChanged") return { name: event.counter, value: event.value, delta: event.delta };
  const resource = BY_EVENT.get(type);
  if (!resource?.field) return null;
  const told = event as unknown as Record<NumberField | "delta", number>;
  return { name: resource.name, value: told[resource.field], delta: told.delta };
};
