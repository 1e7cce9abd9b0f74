import {
  type BotName,
  buildsOf,
  cardsOfBuild,
  type JourneyRecord,
  type JourneySummary,
  summarizeJourneys,
} from "@walkers-wake/bots";
import { withJourneyThreads } from "@walkers-wake/cli/sim";
import { SHIPPED_ATLAS as atlas } from "@walkers-wake/worlds/atlas";
import { SEED, type Sizes } from "../measure.ts";

/** `drafts` is for `--draft random` and `none`, and `builds` for each build with its cards and without. */
interface JourneySizes extends Sizes {
  readonly drafts: number;
  readonly builds: number;
}

export const FULL_JOURNEY: JourneySizes = { mindless: 500, planner: 720, expert: 100, drafts: 100, builds: 100 };
export const QUICK_JOURNEY: JourneySizes = { mindless: 200, planner: 72, expert: 0, drafts: 0, builds: 0 };

/** Whether each seed was won. Every batch plays the same seeds, so two can be compared seed by seed. */
export type Wins = readonly boolean[];

export interface JourneyFigures extends Readonly<Record<BotName | "randomDraft" | "noDraft", Wins>> {
  readonly summary: JourneySummary;
  readonly builds: readonly { readonly build: string; readonly withCards: Wins; readonly withoutCards: Wins }[];
}

const winsOf = (records: readonly JourneyRecord[]): Wins => records.map(({ row }) => row.won);

export function measureJourneys(sizes: JourneySizes): Promise<JourneyFigures> {
  return withJourneyThreads({ most: sizes.planner }, async (playBatch) => {
    const play = async (bot: BotName, draft: string, runs: number, locked: string[] = []): Promise<JourneyRecord[]> =>
      (await playBatch({ bot, draft, seed: SEED, depth: 0, locked, added: [] }, runs)).records;
    const planner = await play("planner", "measured", sizes.planner);
    const builds = [];
    for (const build of buildsOf(atlas)) {
      const withCards = winsOf(await play("planner", build, sizes.builds));
      builds.push({
        build,
        withCards,
        withoutCards: winsOf(await play("planner", build, sizes.builds, cardsOfBuild(atlas, build))),
      });
    }
    return {
      summary: summarizeJourneys(atlas, planner),
      planner: winsOf(planner),
      builds,
      random: winsOf(await play("random", "random", sizes.mindless)),
      flee: winsOf(await play("flee", "random", sizes.mindless)),
      randomDraft: winsOf(await play("planner", "random", sizes.drafts)),
      noDraft: winsOf(await play("planner", "none", sizes.drafts)),
      expert: winsOf(await play("expert", "measured", sizes.expert)),
    };
  });
}
