import { type Action, checkAction, type GameState, pileOf, type World } from "@walkers-wake/engine";
import { OF_SCENARIOS } from "../messages/scenarios.ts";
import type { CardRef, Step } from "./schema.ts";

/** Something that a step can point at: a card in hand, or a card on offer. */
interface Candidate {
  readonly id: number;
  readonly templateId: string;
}

function matching(candidates: readonly Candidate[], ref: CardRef): Candidate[] {
  return candidates.filter((candidate, index) => index === ref || candidate.templateId === ref);
}

function notFound({ choice }: GameState, ref: CardRef): string {
  if (choice?.offer) return OF_SCENARIOS.notOnOffer(ref);
  return choice?.pile ? OF_SCENARIOS.notInPile(ref, choice.pile) : OF_SCENARIOS.notInHand(ref);
}

function useCard(world: World, state: GameState, type: "PlayCard" | "DiscardHazard", ref: CardRef): Action | string {
  const actions = matching(state.hand, ref).map(({ id }): Action => ({ type, cardId: id }));
  return actions.find((action) => !checkAction(world, state, action)) ?? actions[0] ?? OF_SCENARIOS.notInHand(ref);
}

function optionsOf(state: GameState): readonly Candidate[] {
  const { choice } = state;
  return choice?.offer?.map((templateId, id) => ({ id, templateId })) ?? pileOf(state, choice?.pile ?? "hand");
}

function choose(state: GameState, refs: readonly CardRef[]): Action | string {
  const { choice } = state;
  if (choice?.kind === "branch") return OF_SCENARIOS.needsBranch;
  const candidates = optionsOf(state);
  const picks: number[] = [];
  for (const ref of refs) {
    const found = matching(candidates, ref);
    const pick = found.find(({ id }) => choice?.options.includes(id) && !picks.includes(id)) ?? found[0];
    if (!pick) return notFound(state, ref);
    picks.push(pick.id);
  }
  return { type: "Choose", picks };
}

/** The action that a step stands for, or why it stands for none. */
export function actionFor(world: World, state: GameState, step: Step): Action | string {
  if (step === "endTurn") return { type: "EndTurn" };
  if ("play" in step) return useCard(world, state, "PlayCard", step.play);
  if ("discard" in step) return useCard(world, state, "DiscardHazard", step.discard);
  if ("choose" in step) return choose(state, step.choose);
  if (state.choice && state.choice.kind !== "branch") return OF_SCENARIOS.needsCards;
  return { type: "Choose", picks: [step.branch] };
}

function placeAt(candidates: readonly Candidate[], id: number): CardRef {
  return candidates.findIndex((candidate) => candidate.id === id);
}

function nameAt(candidates: readonly Candidate[], id: number): CardRef {
  return candidates.find((candidate) => candidate.id === id)?.templateId ?? "";
}

/** The step that stands for a legal action. It names its cards, unless a name would mean another copy. */
export function stepFor(world: World, state: GameState, action: Action): Step {
  if (action.type === "EndTurn") return "endTurn";
  if (action.type === "Choose" && state.choice?.kind === "branch") return { branch: action.picks[0] as number };
  const stepBy = (refOf: typeof nameAt): Step => {
    if (action.type === "Choose") return { choose: action.picks.map((id) => refOf(optionsOf(state), id)) };
    const ref = refOf(state.hand, action.cardId);
    return action.type === "PlayCard" ? { play: ref } : { discard: ref };
  };
  const named = stepBy(nameAt);
  return JSON.stringify(actionFor(world, state, named)) === JSON.stringify(action) ? named : stepBy(placeAt);
}
