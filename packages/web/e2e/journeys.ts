import { stepsAt } from "@walkers-wake/journey";
import { edition, journeyAt, newJourney, reach, storesOf } from "../test/journeys.ts";
import { leaveGame, putRecords } from "./storage.ts";

const asking = (isWanted, options) => () =>
  reach((state) => state.question && isWanted(state.question, state), options);
const inTheWake = () => reach(({ route, run }) => route.length === 4 && run.status === "playing");
const isPriced = (question) =>
  question.kind === "scene" &&
  question.options.some((_, option) =>
    stepsAt(edition.atlas, question, option).some(({ kind, by }) => kind === "MaxHp" && by < 0),
  );
const isLate = ({ route }) => route.length >= 2;

/** A position of each kind, found when it is wanted. */
export const POSITIONS = {
  deck: () => newJourney("test").state,
  gift: asking(({ kind }) => kind === "scene"),
  firstDoors: asking(({ kind }) => kind === "door"),
  bag: asking(({ from }) => from === "bag", { patience: 80 }),
  memory: asking(({ from }, state) => from === "memory" && isLate(state)),
  doors: asking(({ kind }, state) => kind === "door" && isLate(state)),
  // With an option that cannot be paid for.
  encounter: () => ({ ...asking((question, state) => isLate(state) && isPriced(question))(), maxHp: 1 }),
  upgrade: asking(({ how }, state) => how === "upgrade" && state.scene.id === "workbench" && isLate(state)),
  remove: asking(({ how }, state) => how === "remove" && isLate(state)),
  pawnbroker: asking(({ price }, state) => price > 0 && isLate(state)),
  enter: asking(({ kind }, state) => kind === "enter" && isLate(state)),
  lastDoors: asking(({ kind }, { route }) => kind === "door" && route.length === 3),
  wake: inTheWake,
  won: () => reach(({ status }) => status === "won"),
  lost: () => reach(({ status, route }) => status === "lost" && route.length === 2, { patience: 30 }),
};

/** Opens the game with a Journey suspended at this position. The game must have run once. */
export async function openAt(page, state, from) {
  await leaveGame(page);
  await putRecords(page, storesOf(journeyAt(state, from), from));
  await page.goto("?journey=current");
  await shown(page);
}

export function shown(page) {
  return page.locator("main.road h1, main.table[data-art=whole][aria-busy=false]").waitFor({ state: "attached" });
}
