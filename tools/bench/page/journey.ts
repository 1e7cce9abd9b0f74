// A whole Journey on a phone's screen.
import type { Locator } from "@playwright/test";
import { BOTS, playJourneyOn } from "@walkers-wake/bots";
import { createJourney, type JourneyAction, type JourneyState } from "@walkers-wake/journey";
import { journeySetupOf, NEW_PROFILE } from "@walkers-wake/progression";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { followJourney } from "../../../packages/web/e2e/picks.ts";
import { TablePage } from "../../../packages/web/e2e/table.ts";
import { editionOf } from "../../../packages/web/src/services/journey/edition.ts";
import { LONGEST_FRAME, megabytesHeld, PHONE } from "./pixels.ts";
import { setFrameLength, settle } from "./player.ts";
import type { Site } from "./site.ts";
import { countWrites, type Writes, writesOf } from "./writes.ts";

const { atlas } = editionOf(worldDataRegistry);

/** The first that the planner wins with a new profile, and with no pick from a pile, which `TablePage` cannot make. */
function findWin(): { seed: string; states: JourneyState[]; actions: JourneyAction[] } {
  for (let attempt = 0; ; attempt++) {
    const seed = `bench${attempt}`;
    const { state } = createJourney(atlas, seed, journeySetupOf(NEW_PROFILE, atlas, 0));
    const steps = [...playJourneyOn(atlas, state, BOTS.planner)];
    const states = [state, ...steps.map((step) => step.state)];
    if (states.some(({ run }) => run?.choice?.pile)) continue;
    if (states.at(-1)?.status === "won") return { seed, states, actions: steps.map(({ action }) => action) };
  }
}

/** Cards that are still moving may cover the one that they want. */
class PatientPlayer extends TablePage {
  override async pick(card: Locator): Promise<void> {
    await this.settled();
    await card.dispatchEvent("click");
  }

  /** A mouse that is left on a card would keep the bar on that card. */
  override async press(control: Locator): Promise<void> {
    await control.click();
    await this.page.mouse.move(0, 0);
  }
}

export interface WholeJourney {
  /** For each world, the most megabytes of canvases and pictures at the start of every third turn. */
  readonly held: readonly number[];
  readonly writes: Writes;
}

export function playWholeJourney(site: Site): Promise<WholeJourney> {
  const { seed, states, actions } = findWin();
  return site.withPage(PHONE, async (page) => {
    const held: number[] = [];
    const measured = new Set<string>();
    await setFrameLength(page, LONGEST_FRAME);
    await countWrites(page);
    await page.goto(`?journey&seed=${seed}`);
    await followJourney(new PatientPlayer(page), atlas, states, actions, async ({ route, run }) => {
      const moment = `${route.length} ${run?.turn}`;
      if (!run || run.turn % 3 !== 0 || measured.has(moment)) return;
      measured.add(moment);
      await settle(page);
      held[route.length - 1] = Math.max(held[route.length - 1] ?? 0, (await megabytesHeld(page)).all);
    });
    return { held, writes: await writesOf(page) };
  });
}
