import { DailyRun, LinkedRun, PracticeRun } from "../screens/run/run-screen.tsx";
import { Title } from "../screens/title/title.tsx";
import { WorldSelect } from "../screens/worlds/world-select.tsx";
import { lazy, loaded, ofPastJourney, ofPastRun, type Route, shown } from "./route.tsx";

/**
 * Every screen. A path is the first pair of an address's query: `/chronicle/records` is `?chronicle=records`. All but
 * the first screens are fetched when they are wanted.
 */
// biome-ignore format: one line a screen.
export const ROUTES: readonly Route[] = [
  shown("/", "", Title),
  shown("/worlds", "Choose a world", WorldSelect),
  shown("/world{/:id}", "Run", LinkedRun),
  shown("/practice{/:id}", "Practice", PracticeRun),
  shown("/daily/:id", "Daily run", DailyRun),
  loaded("/journey{/:id}", "Journey", async (game, props) => (await import("../screens/journey/load.tsx")).loadJourney(game, props)),
  lazy("/daily", "Daily run", async () => (await import("../screens/daily/daily.tsx")).Daily),
  lazy("/chronicle{/:id}", "Chronicle", async () => (await import("../screens/chronicle/chronicle.tsx")).Chronicle),
  lazy("/destiny", "Destiny", async () => (await import("../screens/destiny/destiny.tsx")).Destiny),
  lazy("/feats", "Feats", async () => (await import("../screens/feats/feats.tsx")).Feats),
  lazy("/mods", "Mods", async () => (await import("../screens/mods/mods-screen.tsx")).ModsScreen),
  lazy("/workshop{/:id}", "Workshop", async () => (await import("../screens/workshop/workshop-screen.tsx")).loadWorkshop()),
  loaded("/shared/:id", "A shared world", async (game) => (await import("../screens/mods/shared-world.tsx")).loadSharedWorld(game)),
  lazy("/saves", "Save data", async () => (await import("../screens/save-data/save-data.tsx")).SaveData),
  loaded("/lesson{/:id}", "Lesson", async (_, { id }) => (await import("../screens/lesson/lesson-screen.tsx")).loadLesson(id === "journey")),
  ofPastJourney("/journey-replay/:id", "Replay", async () => (await import("../screens/journey/replay-screen.tsx")).loadJourneyReplay),
  ofPastJourney("/journey-post-mortem/:id", "Post-mortem", async () => (await import("../screens/post-mortem/journey-post-mortem.tsx")).loadJourneyPostMortem),
  ofPastJourney("/journey-summary/:id", "Summary", async () => (await import("../screens/journey/journey-screen.tsx")).loadSummary),
  ofPastRun("/summary/:id", "Summary", async () => (await import("../screens/run/summary-screen.tsx")).loadSummary),
  ofPastRun("/replay/:id", "Replay", async () => (await import("../screens/replay/replay-screen.tsx")).loadReplay),
  ofPastRun("/post-mortem/:id", "Post-mortem", async () => (await import("../screens/post-mortem/post-mortem.tsx")).loadPostMortem),
];
