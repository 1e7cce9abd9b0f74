import {
  counted,
  joinLines,
  type Line,
  line,
  nameOf,
  narrate,
  OVERRUN_HAZARDS,
  type SeenEvent,
  some,
  term,
  triggersText,
  type World,
} from "@walkers-wake/engine";
import { isHazard } from "@walkers-wake/renderer-pixi";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { Position } from "../../services/run/run.ts";

/** What the table says while the player has not yet touched anything. */
export interface Tips {
  /** What the last move brought that has left no trace on the table. */
  readonly news: string | null;
  /** What its triggers did, where nothing flashed to show it. */
  readonly fired: Line | null;
  readonly warning: Line | null;
  readonly advice: string | null;
}

export const NO_TIPS: Tips = { news: null, fired: null, warning: null, advice: null };

const CONTROLS = {
  touch: "Tap a card to see what it will do, then its target or Play. Hold a card to inspect it.",
  mouse: "Point at a card to see what it will do, and click or drag it to play it. Right-click inspects it.",
};

const MOST_NAMED = 2;

const MOVES: ReadonlySet<SeenEvent["type"]> = new Set(["CardPlayed", "HazardDiscarded", "TurnEnded"]);
/** Only their animation tells of these. */
const FLEETING: ReadonlySet<SeenEvent["type"]> = new Set([
  "HazardsExiled",
  "HazardVanished",
  "HazardHatched",
  "ActStarted",
  "KeepsakeLost",
  "CardBecame",
]);

function newsOf(world: World, event: SeenEvent, isStill: boolean): string | null {
  if (event.type === "CardsDestroyed" && event.by === "snatch")
    return `Snatched, for the rest of the run: ${event.cards.map(nameOf).join(", ")}.`;
  if (event.type === "SnatchesLanded" && event.absorbed > 0) return `Brace absorbed ${some(event.absorbed, "snatch")}.`;
  return isStill && FLEETING.has(event.type) ? narrate(world, event) : null;
}

function firedText(fired: readonly Line[]): Line {
  const named = joinLines(fired.slice(0, MOST_NAMED), "; ");
  return fired.length > MOST_NAMED ? line`Just now, ${named}; more in the log.` : line`Just now, ${named}.`;
}

export function tipsFor(
  { world, meta }: WorldEntry,
  { view, log }: Position,
  isTouch: boolean,
  isStill: boolean,
): Tips {
  if (view.status !== "playing") return NO_TIPS;
  const start = log.findLastIndex(({ type }) => MOVES.has(type));
  const latest = log.slice(start < 0 ? log.length : start);
  const news = new Set(latest.flatMap((event) => newsOf(world, event, isStill) ?? []));
  const fired = isStill ? triggersText(world, latest) : [];
  const hazards = view.hand.filter((card) => isHazard(world, card)).length;
  const isNew = view.playsThisTurn === 0 && view.turn <= 2 && news.size + fired.length === 0;
  return {
    news: [...news].join(" ") || null,
    fired: fired.length > 0 ? firedText(fired) : null,
    warning:
      hazards >= OVERRUN_HAZARDS - 2
        ? line`${term("hazard", `You hold ${counted(hazards, "hazard")}`)}. Starting a turn with ${OVERRUN_HAZARDS} loses the run.`
        : null,
    advice: isNew ? ((view.turn === 1 ? meta.help[0] : undefined) ?? CONTROLS[isTouch ? "touch" : "mouse"]) : null,
  };
}
