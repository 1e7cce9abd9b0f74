import type { Locator } from "@playwright/test";
import type { Action, GameState } from "@walkers-wake/engine";
import { type Atlas, type JourneyAction, type JourneyState, stageOf } from "@walkers-wake/journey";
import type { TablePage } from "./table.ts";

type Pick = Extract<JourneyAction, { type: "Pick" }>;

/** Makes a pick as this player would. */
export async function answer(player: TablePage, state: JourneyState, { option, swap }: Pick): Promise<void> {
  const { page } = player;
  const question = state.question as NonNullable<JourneyState["question"]>;
  const press = (control: string | Locator): Promise<void> =>
    player.press(typeof control === "string" ? page.locator(control).last() : control);
  const card = (id: unknown): string => `[data-option=${JSON.stringify(id)}]`;
  if (option === null) return press(player.button("Pass"));
  if (question.kind === "scene") return press(page.locator(".way").nth(option));
  if (question.kind === "door") return press(player.button(/^Take this Door/).nth(option));
  if (question.kind === "deck") await press(page.locator(".decks > button").nth(option));
  else if (question.kind !== "enter") await press(card(question.options[option]));
  if (question.kind === "rework" && question.how === "upgrade") return press(player.button("Upgrade it"));
  if (!swap) return press("footer > .primary");
  await press(player.button(/^(Swap|Trade)$/));
  await press(card(swap));
  await press(player.button(`Leave ${swap}`));
}

/** Takes each action from the state in its place. `before` is called ahead of each pick, and of each move in a world. */
export async function followJourney(
  player: TablePage,
  atlas: Atlas,
  states: readonly JourneyState[],
  actions: readonly JourneyAction[],
  before: (state: JourneyState) => unknown,
): Promise<void> {
  for (let at = 0; at < actions.length; ) {
    const state = states[at] as JourneyState;
    if (state.question) {
      await before(state);
      await answer(player, state, actions[at++] as Pick);
    } else {
      const next = states.findIndex(({ question }, place) => place > at && question);
      const end = next < 0 ? actions.length : next;
      const [{ world }, moves] = [stageOf(atlas, state), actions.slice(at, end) as Action[]];
      await player.followFrom(world, state.run as GameState, moves, (run) => before({ ...state, run }));
      at = end;
    }
  }
}
