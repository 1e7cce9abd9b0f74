import type { EventOf, EventType, SeenCard, SeenEvent } from "@walkers-wake/engine";
import { chapterOf } from "../phases.ts";
import type { Scene } from "../scene/scene.ts";
import type { Handlers } from "./handler.ts";
import { hazardHandlers } from "./hazards.ts";
import { waitBetween } from "./overlaps.ts";
import { playerCardHandlers } from "./player-cards.ts";
import { powerHandlers } from "./powers.ts";
import { resourceHandlers } from "./resources.ts";
import { timerHandlers } from "./timers.ts";

function showAsker(scene: Scene): number {
  scene.piles.draw("played");
  return 0;
}

function finish({ flourishes }: Scene, color: string): number {
  flourishes.flash(color, 1400);
  return 900;
}

/** A new event does not compile until it has a handler here. */
const HANDLERS: Handlers = {
  ...playerCardHandlers,
  ...hazardHandlers,
  ...powerHandlers,
  ...resourceHandlers,
  ...timerHandlers,
  TurnStarted(scene) {
    scene.hud.turnPage();
    return 0;
  },
  TurnEnded({ flourishes, stage }) {
    flourishes.flash(stage.look.theme.colors.night, 600);
    return 60;
  },
  ActStarted(scene, { act }) {
    const { world, theme } = scene.stage.look;
    scene.flourishes.announce(
      chapterOf(scene.stage.look, scene.stage.view),
      world.acts[act]?.name ?? "",
      theme.intrusionHue,
      1700,
    );
    scene.backdrop.creep();
    scene.piles.draw("world");
    scene.hud.drawTitle();
    return 1100;
  },
  ChoiceRequested(scene, { choice }) {
    if (choice.kind === "hazard" || choice.kind === "card")
      for (const id of choice.options) scene.hand.node(id)?.shake(0.3);
    return showAsker(scene);
  },
  ChoiceMade: showAsker,
  RunWon: (scene) => finish(scene, scene.stage.look.theme.doorGlowTint),
  RunLost: (scene) => finish(scene, scene.stage.look.theme.intrusionHue),
  RunAborted: (scene) => finish(scene, scene.stage.look.theme.colors.destruction),
};

export function on<T extends EventType>(
  scene: Scene,
  event: EventOf<T, SeenCard>,
  coming: readonly SeenEvent[],
): number {
  const type: T = event.type;
  return waitBetween(type, coming[0]?.type, HANDLERS[type](scene, event, coming));
}
