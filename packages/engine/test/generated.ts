import { generatedWorld } from "../../worlds/test/generate.ts";
import { withKeepsakes } from "../src/check/blessings-1.ts";
import { DEFAULT_RUN_MODIFIERS, runModifiersSchema } from "../src/index.ts";
import { randomPlay } from "./play.ts";

/** `WORLDS=2000 bun test packages/engine` looks further. */
export const WORLD_COUNT = Number(process.env.WORLDS ?? 60);

const BLESSINGS = [
  ...["healPerAct", "thriftEnergy", "overflowEnergy", "savedDiscards"],
  ...["keptProgress", "exactClearDraw", "extraHandSize", "discardDamage"],
];

export const EVERY_MODIFIER = runModifiersSchema.parse(
  withKeepsakes({
    ...Object.fromEntries([...Object.keys(DEFAULT_RUN_MODIFIERS), ...BLESSINGS].map((name) => [name, 1])),
    extraThreats: [0, 1, 1],
    starterDeck: null,
    extraCards: ["Shove"],
  }),
);

/** Random rules are deadly, so these runs have HP to spare. One in four has every Blessing. */
export function generatedRun(seed) {
  const modifiers = { ...(seed % 4 === 0 ? EVERY_MODIFIER : DEFAULT_RUN_MODIFIERS), extraMaxHp: 20 };
  return { world: generatedWorld(seed % WORLD_COUNT), modifiers, mostActions: 60 };
}

/** The steps of random play in each generated world. */
export function* generatedSteps(runs = WORLD_COUNT) {
  for (let seed = 0; seed < runs; seed++) {
    const { world, modifiers, mostActions } = generatedRun(seed);
    for (const step of randomPlay(world, seed, modifiers).take(mostActions)) yield { world, seed, ...step };
  }
}
