import type { Pile } from "../language/amount.ts";
import { added, joined } from "../model/lists.ts";
import { kitOf } from "../model/rulebook.ts";
import type { Card, Cause, Destination } from "../model/state.ts";
import { templateOf } from "../model/world.ts";
import { isForbidden } from "../read/read.ts";
import { sourceOf } from "../read/sight.ts";
import { type Draft, emit, type Position, roll } from "./draft.ts";
import { destroyInHand, discardFromHand, happenTo, takeFromHand, takeOne } from "./hand.ts";
import { discardHazard } from "./hazards.ts";
import { onEntering } from "./marks.ts";
import { enforceCardLimit, mint } from "./mint.ts";
import { addHazard, layHazard, shuffleIn } from "./world-deck.ts";
import { removeCard, type Zone } from "./zones.ts";

const PILE_OF: Partial<Record<Zone, Pile>> = { playerDiscard: "discard", playerTop: "draw", playerDraw: "draw" };

/** Puts a card of the player's, which is nowhere, somewhere. Returns it as it lies there. */
const put = (draft: Draft, given: Card, to: Destination): Card => {
  const { state } = draft;
  const card = to === "hand" ? onEntering(draft, given) : given;
  if (to === "top") state.playerTop = joined([card], state.playerTop);
  else if (to === "discard") state.playerDiscard = added(state.playerDiscard, card);
  else if (to !== "deck") state[to] = added(state[to], card);
  else
    state.playerDraw = state.playerDraw.toSpliced(
      roll(draft, "effectsStream", (random) => random.place(state.playerDraw.length)),
      0,
      card,
    );
  return card;
};

export const addPlayerCard = (
  draft: Draft,
  templateId: string,
  to: Exclude<Destination, "destroyed">,
  cause: Cause,
): void => {
  const card = put(draft, mint(draft, templateId), to);
  emit(draft, { type: "CardGained", cause, card, to });
  enforceCardLimit(draft, cause);
  if (to === "hand") happenTo(draft, "draw", [card], cause);
};

const addKeepsake = (draft: Draft, templateId: string, cause: Cause): void => {
  const card = onEntering(draft, mint(draft, templateId));
  draft.state.keepsakes = joined(draft.state.keepsakes, [card]);
  emit(draft, { type: "KeepsakeGained", cause, card });
  enforceCardLimit(draft, cause);
};

/** Makes a card of any kind. A keepsake goes with the others, and a hazard that has no such place into the world deck. */
export const create = (draft: Draft, templateId: string, to: Exclude<Destination, "destroyed">, cause: Cause): void => {
  const { kind } = templateOf(draft.world, templateId);
  if (kind === "keepsake") addKeepsake(draft, templateId, cause);
  else if (kind === "player") addPlayerCard(draft, templateId, to, cause);
  else if (to === "hand") layHazard(draft, templateId, cause);
  else addHazard(draft, templateId, to === "top" ? to : "deck", cause);
};

const moveHazard = (draft: Draft, hazard: Card, to: Destination, cause: Cause): void => {
  if (to === "discard") {
    discardHazard(draft, hazard, cause);
    return;
  }
  const card = takeOne(draft, hazard);
  if (to === "top") draft.state.worldTop = joined([card], draft.state.worldTop);
  else if (to === "deck") shuffleIn(draft, card);
  if (to === "destroyed") emit(draft, { type: "HazardVanished", cause, card });
  else
    emit(
      draft,
      to === "top"
        ? { type: "HazardsReturned", cause, cards: [card], to }
        : { type: "HazardsReturned", cause, cards: [card] },
    );
};

const movePlayerCard = (draft: Draft, zone: Zone, held: Card, to: Destination, cause: Cause): void => {
  const from = PILE_OF[zone] ?? (zone as Pile);
  if (from === "hand" && to === "destroyed") destroyInHand(draft, [held.id], "effect", cause);
  else if (from === "hand" && to === "discard") discardFromHand(draft, [held.id], cause);
  else {
    const [taken = held] = takeFromHand(draft, [held.id]);
    removeCard(draft, zone, held);
    const card = put(draft, taken, to);
    emit(draft, { type: "CardMoved", cause, card, from, to });
    if (to === "hand" || to === "destroyed") happenTo(draft, to === "hand" ? "draw" : "destroy", [card], cause);
  }
};

/** Whether a card has such a place to go to, and is not shielded from going there. */
export const canMove = (position: Position, zone: Zone, card: Card, to: Destination, cause: Cause): boolean => {
  const { template } = kitOf(position.rules, card);
  if (template.kind === "keepsake") return to === "destroyed";
  if ((PILE_OF[zone] ?? zone) === to) return false;
  if (template.kind === "world" && (to === "held" || (to === "discard" && !template.discardable))) return false;
  const ban = to === "destroyed" ? "destroy" : to === "discard" && zone === "hand" ? to : null;
  return !ban || !isForbidden(position, ban, card, sourceOf(position, { cause }));
};

export const moveCard = (draft: Draft, zone: Zone, card: Card, to: Destination, cause: Cause): void => {
  if (!canMove(draft, zone, card, to, cause)) return;
  const { kind } = kitOf(draft.rules, card).template;
  if (kind === "player") movePlayerCard(draft, zone, card, to, cause);
  else if (kind === "world") moveHazard(draft, card, to, cause);
  else {
    removeCard(draft, zone, card);
    emit(draft, { type: "KeepsakeLost", cause, card });
  }
};
