import { journeyAt, newJourney, reach, storesOf } from "../test/journeys.ts";
import { leaveGame, putRecords } from "./storage.ts";

const asking = (isWanted, options) => () =>
  reach((state) => state.question && isWanted(state.question, state), options);
const inTheWake = () => reach(({ route, run }) => route.length === 4 && run.status === "playing");
const isLate = ({ route }) => route.length >= 2;

/** A position of each kind, found when it is wanted. */
export const POSITIONS = {
  deck: () => newJourney("test").state,
  gift: asking(({ kind }) => kind === "scene"),
  firstDoors: asking(({ kind }) => kind === "door"),
  bag: asking(({ from }) => from === "bag", { patience: 80 }),
  memory: asking(({ from }, state) => from === "memory" && isLate(state)),
  doors: asking(({ kind }, state) => kind === "door" && isLate(state)),
  encounter: () => ({
    ...asking(({ options }, state) => options.length > 2 && state.question.scene && isLate(state))(),
    maxHp: 1,
  }),
  upgrade: asking(({ how }, state) => how === "upgrade" && isLate(state)),
  remove: asking(({ how }, state) => how === "remove" && isLate(state)),
  pawnbroker: asking(({ price }, state) => price > 0 && isLate(state)),
  enter: asking(({ kind }, state) => kind === "enter" && isLate(state)),
  lastDoors: asking(({ kind }, { route }) => kind === "door" && route.length === 3),
  wake: inTheWake,
  won: () => reach(({ status }) => status === "won"),
  lost: () => reach(({ status, route }) => status === "lost" && route.length === 2, { patience: 30 }),
};

/** Opens the game with a Journey suspended at this position. The game must have run once. */
export async function openAt(page, state) {
  await leaveGame(page);
  await putRecords(page, storesOf(journeyAt(state)));
  await page.goto("?journey=current");
  await shown(page);
}

export function shown(page) {
  return page.locator("main.road h1, main.table[data-art=whole][aria-busy=false]").waitFor({ state: "attached" });
}
