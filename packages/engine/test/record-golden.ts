// Records the golden replays again, after RULES_VERSION has risen.
import { BOTS, playRun } from "@walkers-wake/bots";
import { DEFAULT_RUN_MODIFIERS, hashState, toReplay } from "../src/index.ts";
import { randomPlay } from "./play.ts";
import { everything, whiteout } from "./worlds.ts";

function save(name, world, { seed, actions, state }) {
  const replay = toReplay({ world, modifiers: DEFAULT_RUN_MODIFIERS, seed, actions }, hashState(state));
  return Bun.write(`${import.meta.dir}/../golden/${name}.json`, JSON.stringify(replay));
}

const seeds = Array.from({ length: 400 }, (_, index) => `golden ${index}`);
const won = seeds
  .values()
  .map((seed) => ({ seed, ...playRun(whiteout, BOTS.planner, seed) }))
  .find(({ state }) => state.status === "won");
await save("whiteout-won", whiteout, won);

const variety = ({ steps }) => new Set(steps.flatMap(({ events }) => events.map(({ type }) => type))).size;
const [{ seed, steps }] = seeds
  .map((each) => ({ seed: each, steps: [...randomPlay(everything, each)] }))
  .sort((a, b) => variety(b) - variety(a));
await save("every-effect", everything, { seed, actions: steps.map(({ action }) => action), state: steps.at(-1).after });
