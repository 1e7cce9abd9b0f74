import { dailySetup } from "@walkers-wake/bots";
import type { JSX } from "preact";
import * as z from "zod";
import { dailyEdition, dailyJourneyProof } from "../../services/coach/daily-journey.ts";
import { dailyEntry, dailyProof } from "../../services/coach/daily-win.ts";
import { type Game, placeOfSaved, useGame } from "../../services/game.ts";
import { journeyPicture, ROAD_THEME } from "../../services/journey/scenery.ts";
import { worldPoster } from "../../services/pictures.ts";
import { placeOfPastJourney, placeOfRecording } from "../../services/route/address.ts";
import { Page } from "../../ui/page.tsx";
import { type Challenge, Day } from "./challenge.tsx";
import { useToday } from "./use-today.ts";

function dailyRun(game: Game, date: string): Challenge {
  const { profile, runs } = game.saves;
  const entry = dailyEntry(date);
  return {
    kind: "run",
    picture: worldPoster(entry),
    accent: entry.theme.colors.danger,
    terms: "Everyone gets this same deal, with no Blessings.",
    latest: profile.daily,
    begun: runs.main?.run.info.daily === date ? placeOfSaved(runs.main) : undefined,
    win: placeOfRecording("replay", `daily-${date}`),
    nameOn: (day) => dailyEntry(day).meta.name,
    prove: (watcher) => dailyProof(date, watcher),
    start: (seed) => game.request({ worldId: entry.id, seed, depth: 0, daily: date }),
  };
}

function dailyJourney(game: Game, date: string): Challenge {
  const { profile, journeys } = game.saves;
  const { atlas } = dailyEdition();
  const head = z.object({ log: z.object({ daily: z.literal(date) }) });
  return {
    kind: "Journey",
    picture: journeyPicture(atlas, "between"),
    accent: ROAD_THEME.colors.danger,
    terms: "Everyone sets out with this same deck and deal, and with every card unlocked.",
    latest: profile.journeys.daily,
    begun: head.safeParse(journeys.recordsIn("journey").get("journey")).success ? `journey=daily-${date}` : undefined,
    win: placeOfPastJourney("replay", `daily-${date}`),
    nameOn: (day) => atlas.rules.decks[dailySetup(atlas, day).decks[0] ?? ""]?.name ?? "",
    prove: (watcher) => dailyJourneyProof(date, watcher),
    start: (seed) => game.setOut({ seed, depth: 0, mods: [], daily: date }),
  };
}

export function Daily(): JSX.Element {
  const [game, date] = [useGame(), useToday()];
  return (
    <Page title="Daily run">
      <p class="lead">{date} · a run and a Journey, new at midnight UTC</p>
      <div key={date} class="dailies">
        <Day date={date} challenge={dailyRun(game, date)} />
        <Day date={date} challenge={dailyJourney(game, date)} />
      </div>
    </Page>
  );
}
