import type { Action, PlayerView, SeenEvent } from "@walkers-wake/engine";
import type { Pick } from "./actions.ts";
import type { Door, Facts, JourneyQuestion } from "./state.ts";

/** Where a thing is carried. */
export type Place = "pack" | "keepsakes";

/** Each is as the player may see it, a world's own events included. */
export type JourneyEvent =
  | { readonly type: "Asked"; readonly question: JourneyQuestion }
  | { readonly type: "Picked"; readonly question: JourneyQuestion; readonly pick: Pick }
  | { readonly type: "DeckChosen"; readonly deck: string; readonly pack: readonly string[] }
  | { readonly type: "SceneOpened"; readonly scene: string }
  | { readonly type: "Gained" | "Lost"; readonly place: Place; readonly id: string }
  | { readonly type: "Upgraded"; readonly id: string }
  | { readonly type: "MaxHpChanged"; readonly maxHp: number; readonly delta: number }
  | { readonly type: "DoorChosen"; readonly door: Door }
  | { readonly type: "OmenAdded" | "OmenLifted"; readonly omen: string }
  /** `events` lead from `undealt` to the first hand. */
  | { readonly type: "WorldEntered"; readonly undealt: PlayerView; readonly events: readonly SeenEvent[] }
  /** An action in the world, or the answer that a pick there came to. */
  | { readonly type: "Played"; readonly action: Action; readonly events: readonly SeenEvent[] }
  | { readonly type: "WorldCrossed"; readonly turns: number }
  | { readonly type: "JourneyEnded"; readonly status: Facts["status"]; readonly turns: number };
