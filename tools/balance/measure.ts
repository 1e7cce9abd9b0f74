import { type BotName, type Summary, withoutRewards } from "@walkers-wake/bots";
import { simulateWithBar } from "@walkers-wake/cli/sim";
import type { World } from "@walkers-wake/engine";

/** How many seeds each bot plays. All start from the same first seed. */
export interface Sizes {
  readonly mindless: number;
  readonly planner: number;
  readonly expert: number;
}

export const FULL: Sizes = { mindless: 2000, planner: 500, expert: 200 };
export const QUICK: Sizes = { mindless: 500, planner: 80, expert: 20 };

export const SEED = "balance";

export interface Figures extends Readonly<Record<BotName, Summary>> {
  readonly plannerWithoutRewards: Summary;
  readonly plannerOnExpertSeeds: Summary;
}

export async function measure(world: World, sizes: Sizes): Promise<Figures> {
  const play = (bot: BotName, runs: number, played = world): Promise<Summary> =>
    simulateWithBar({ world: played, bot, seed: SEED }, runs);
  return {
    random: await play("random", sizes.mindless),
    flee: await play("flee", sizes.mindless),
    planner: await play("planner", sizes.planner),
    plannerWithoutRewards: await play("planner", sizes.planner, withoutRewards(world)),
    plannerOnExpertSeeds: await play("planner", sizes.expert),
    expert: await play("expert", sizes.expert),
  };
}
