// Which answers a question has, and what each does. All that decides the first is open to the player.
import { type Atlas, sceneOf } from "../atlas/atlas.ts";
import type { JourneyRefusalCode, Pick } from "../model/actions.ts";
import { MOST_PACK } from "../model/limits.ts";
import type { Door, Facts, JourneyQuestion, Offer } from "../model/state.ts";
import type { Step } from "../model/steps.ts";
import { type Draft, doNext, tell } from "./draft.ts";
import { chooseDeck } from "./road.ts";
import { actInWorld } from "./run.ts";
import { changeMaxHp, gain, lose, placeOf, rework, whyNotSteps } from "./steps.ts";

/** The steps of the `option`th of the options that a scene's question shows. */
export function stepsAt(
  atlas: Atlas,
  { scene, options }: JourneyQuestion & { kind: "scene" },
  option: number,
): readonly Step[] {
  return sceneOf(atlas, scene).options[options[option] ?? -1]?.steps ?? [];
}

function whyNotTake(atlas: Atlas, facts: Facts, offer: Offer, id: string, swap?: string): JourneyRefusalCode | null {
  const place = placeOf(atlas, id);
  if (swap !== undefined) return offer.canSwap && facts[place].includes(swap) ? null : "cannotSwap";
  if (place === "pack" && facts.pack.length >= MOST_PACK) return "packFull";
  return offer.price < facts.maxHp ? null : "tooDear";
}

export function whyNotPick(atlas: Atlas, facts: Facts, { option, swap }: Pick): JourneyRefusalCode | null {
  const { question } = facts;
  if (!question) return "noQuestion";
  if (option === null) return question.kind !== "offer" ? "notAnOption" : swap === undefined ? null : "cannotSwap";
  if (!Number.isInteger(option) || question.options[option] === undefined) return "notAnOption";
  if (question.kind === "offer") return whyNotTake(atlas, facts, question, question.options[option] as string, swap);
  if (swap !== undefined) return "cannotSwap";
  return question.kind === "scene" ? whyNotSteps(atlas, facts, stepsAt(atlas, question, option)) : null;
}

/** Every legal answer to the open question. There is always one. */
export function listPicks(atlas: Atlas, facts: Facts): Pick[] {
  const { question, pack, keepsakes } = facts;
  const places = [...(question?.options.keys() ?? [])];
  const carried = question?.kind === "offer" ? [...new Set([...pack, ...keepsakes])] : [];
  const picks: Pick[] = [
    ...[...places, null].map((option) => ({ type: "Pick", option }) as const),
    ...places.flatMap((option) => carried.map((swap) => ({ type: "Pick", option, swap }) as const)),
  ];
  return picks.filter((pick) => !whyNotPick(atlas, facts, pick));
}

/** A card that is swapped out in a world leaves the Pack at once, and stays behind there with the world's own. */
function takeOffer(draft: Draft, offer: Offer, { option, swap }: Pick): void {
  const id = option === null ? undefined : offer.options[option];
  if (id !== undefined) {
    if (swap === undefined) changeMaxHp(draft, -offer.price);
    else lose(draft, swap);
    gain(draft, id);
  }
  const { run } = draft.state;
  if (run) actInWorld(draft, run, { type: "Choose", picks: option === null ? [] : [option] });
}

/** `pick` must be legal. */
export function answer(draft: Draft, question: JourneyQuestion, pick: Pick): void {
  const option = pick.option ?? 0;
  tell(draft, { type: "Picked", question, pick });
  if (question.kind === "offer") takeOffer(draft, question, pick);
  else if (question.kind === "deck") chooseDeck(draft, question.options[option] as string);
  else if (question.kind === "scene") doNext(draft, ...stepsAt(draft.atlas, question, option));
  else if (question.kind === "rework") rework(draft, question.how, question.options[option] as string);
  else if (question.kind === "door") {
    const door = question.options[option] as Door;
    tell(draft, { type: "DoorChosen", door });
    doNext(draft, ...(door.stop ? ([{ kind: "Stop" }, { kind: "Threshold" }] as const) : []), { kind: "Enter" });
  }
}
