import { nameOf, OVERRUN_HAZARDS } from "@walkers-wake/engine";
import { isHazard } from "@walkers-wake/renderer-pixi";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { Position } from "../../services/run/run.ts";

const CONTROLS = {
  touch: "Tap a card to see what it will do, and again to play it. Tap a hazard to discard or inspect it.",
  mouse: "Point at a card to see what it will do, and click or drag it to play it. Right-click inspects it.",
};

/** What the table says while the player has not yet touched anything, or null. */
export function tipFor({ world, meta }: WorldEntry, { view, log }: Position, isTouch: boolean): string | null {
  if (view.status !== "playing") return null;
  const isUnplayed = view.playsThisTurn === 0;
  const thisTurn = log.slice(
    Math.max(
      0,
      log.findLastIndex(({ type }) => type === "TurnStarted"),
    ),
  );
  const snatched = thisTurn.flatMap((event) =>
    event.type === "CardsDestroyed" && event.by === "snatch" ? event.cards : [],
  );
  const hazards = view.hand.filter((card) => isHazard(world, card)).length;
  if (isUnplayed && snatched.length > 0)
    return `Snatched, for the rest of the run: ${snatched.map(nameOf).join(", ")}.`;
  if (hazards >= OVERRUN_HAZARDS - 2)
    return `You hold ${hazards} hazards. Starting a turn with ${OVERRUN_HAZARDS} loses the run.`;
  if (!isUnplayed || view.turn > 2) return null;
  return (view.turn === 1 ? meta.help[0] : undefined) ?? CONTROLS[isTouch ? "touch" : "mouse"];
}
