// The way between worlds: what is asked, and in what order.
import { type Atlas, deckCards, guestOf, sceneOf } from "../atlas/atlas.ts";
import { DOOR_COUNT, ENCOUNTER, GIFT, GIFT_COUNT, MEMORY_COUNT, THE_WAKE, WAKE_STAGE } from "../model/limits.ts";
import type { Door, Setup, Task } from "../model/state.ts";
import type { Step } from "../model/steps.ts";
import { termsOf } from "../stage/terms.ts";
import { ask, type Draft, doNext, streamFor, tell } from "./draft.ts";
import { enterWorld } from "./run.ts";
import { freshOmens, takeStep, whyNotSteps } from "./steps.ts";

function decksOf({ rules }: Atlas, { decks }: Setup): string[] {
  const all = Object.keys(rules.decks);
  const open = all.filter((deck) => decks.includes(deck));
  return open.length > 0 ? open : all;
}

export function chooseDeck(draft: Draft, deck: string): void {
  const { atlas, state } = draft;
  const pack = [...deckCards(atlas, deck), ...termsOf(atlas, state.setup.depth, 0).startCards];
  tell(draft, { type: "DeckChosen", deck, pack });
}

/** A scene with one option needs no answer, and one with none that can be afforded is passed by. */
function openScene(draft: Draft, scene: string, shown?: readonly number[]): void {
  const { atlas, state } = draft;
  const { options: all } = sceneOf(atlas, scene);
  const options = shown ?? [...all.keys()];
  const open = all.filter(({ steps }, place) => options.includes(place) && !whyNotSteps(atlas, state, steps));
  tell(draft, { type: "SceneOpened", scene });
  if (options.length === 1) doNext(draft, ...(open[0]?.steps ?? []));
  else if (open.length > 0) ask(draft, { kind: "scene", scene, options });
}

function openGift(draft: Draft): void {
  const places = [...sceneOf(draft.atlas, GIFT).options.keys()];
  const shown = streamFor(draft, "gift").take(places, GIFT_COUNT);
  openScene(
    draft,
    GIFT,
    shown.toSorted((a, b) => a - b),
  );
}

function openStop(draft: Draft): void {
  const { atlas, state } = draft;
  const stop = state.ahead?.stop;
  const fresh = atlas.encounters.filter((id) => !state.met.includes(id));
  const [scene] = stop === ENCOUNTER ? streamFor(draft, "encounter").take(fresh, 1) : [stop];
  if (scene) openScene(draft, scene);
}

/** Two Doors differ in their world, their Omens and their stop, as far as there are enough of each. */
function offerDoors(draft: Draft): void {
  const { atlas, state } = draft;
  const stage = state.route.length + 1;
  const random = streamFor(draft, "doors");
  const unseen = atlas.guests
    .map(({ world }) => world.id)
    .filter((id) => !state.route.some(({ world }) => world === id));
  const worlds = stage === WAKE_STAGE ? [THE_WAKE] : random.take(unseen, DOOR_COUNT);
  const omens = random.shuffle(freshOmens(atlas, state));
  const count = termsOf(atlas, state.setup.depth, stage).omens;
  const stops = stage === 1 ? [] : random.take([...atlas.stops, ENCOUNTER], DOOR_COUNT);
  const options = Array.from(
    { length: DOOR_COUNT },
    (_, place): Door => ({
      world: worlds[place % worlds.length] as string,
      omens: omens.slice(place * count, (place + 1) * count),
      stop: stops[place] ?? null,
    }),
  );
  ask(draft, { kind: "door", options });
}

function offerMemories(draft: Draft): void {
  const { atlas, state } = draft;
  const { memories } = guestOf(atlas, state.route.at(-1)?.world ?? "");
  const fresh = memories.filter((id) => !state.keepsakes.includes(id));
  const shown = streamFor(draft, "memories").take(fresh, MEMORY_COUNT);
  ask(draft, {
    kind: "offer",
    from: "memory",
    options: fresh.filter((id) => shown.includes(id)),
    price: 0,
    canSwap: false,
  });
}

function offerDecks(draft: Draft): void {
  const options = decksOf(draft.atlas, draft.state.setup);
  if (options.length === 1) chooseDeck(draft, options[0] as string);
  else ask(draft, { kind: "deck", options });
}

function pause(draft: Draft): void {
  const { ahead } = draft.state;
  if (ahead) ask(draft, { kind: "enter", options: [ahead] });
}

const OWN_TASKS: Readonly<Record<Exclude<Task, Step>["kind"], (draft: Draft) => void>> = {
  Decks: offerDecks,
  Gift: openGift,
  Memories: offerMemories,
  Doors: offerDoors,
  Stop: openStop,
  Threshold: pause,
  Enter: enterWorld,
};

function perform(draft: Draft, task: Task): void {
  if (task.kind in OWN_TASKS) OWN_TASKS[task.kind as keyof typeof OWN_TASKS](draft);
  else takeStep(draft, task as Step);
}

/** Works through the agenda, until something is asked or a world is entered. */
export function settle(draft: Draft): void {
  const { state } = draft;
  while (state.status === "playing" && !state.question && state.agenda.length > 0) {
    const [task, ...rest] = state.agenda;
    state.agenda = rest;
    perform(draft, task as Task);
  }
}
