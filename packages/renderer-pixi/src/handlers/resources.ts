import type { Cause, SeenCard } from "@walkers-wake/engine";
import { centreOf } from "../geometry.ts";
import type { GaugeName } from "../layout/layout.ts";
import type { Scene } from "../scene/scene.ts";
import type { Handlers } from "./handler.ts";

interface Change {
  readonly delta: number;
  readonly cause: Cause<SeenCard>;
}

function moveGauge(scene: Scene, name: GaugeName, { delta, cause }: Change): number {
  const { flourishes, hud, stage } = scene;
  const at = hud.anchorOf(name);
  if (!at) return 0;
  hud.move(name);
  flourishes.say(
    `${delta > 0 ? "+" : "−"}${Math.abs(delta)}`,
    stage.look.tones[name],
    { x: at.x, y: at.y + 24 * stage.layout.unit },
    1,
  );
  // The turn's own upkeep, and a cost that the player chose to pay, need no pause.
  if (cause.kind === "rules" || (cause.kind === "card" && delta < 0)) return 0;
  flourishes.send(name, centreOf(scene.originOf(cause)), at, 260);
  return 300;
}

export const resourceHandlers = {
  HpChanged(scene, event) {
    scene.backdrop.creep();
    if (event.delta < 0) scene.flourishes.flash(scene.stage.look.tones.hp);
    return moveGauge(scene, "hp", event);
  },
  EnergyChanged: (scene, event) => moveGauge(scene, "energy", event),
  HeatChanged: (scene, event) => moveGauge(scene, "heat", event),
  LightChanged: (scene, event) => moveGauge(scene, "light", event),
  BraceChanged: (scene, event) => moveGauge(scene, "brace", event),
  SnatchesQueued(scene, event) {
    scene.tremor();
    return moveGauge(scene, "snatch", event) + 200;
  },
  SnatchesLanded(scene, { absorbed }) {
    const { flourishes, hud, stage } = scene;
    const [queue, brace] = [hud.anchorOf("snatch"), hud.anchorOf("brace")];
    hud.move("snatch");
    if (absorbed === 0 || !queue) return 0;
    // The snatch dives at the hand, and Brace meets it on the way.
    const clash = scene.spotlight;
    flourishes.send("snatch", queue, centreOf(clash), 420);
    flourishes.send("brace", brace ?? queue, centreOf(clash), 420);
    stage.motion.after(420, () => {
      flourishes.scatter("brace", clash);
      flourishes.say(`Brace absorbs ${absorbed}`, stage.look.tones.brace, centreOf(clash));
    });
    return 900;
  },
} satisfies Partial<Handlers>;
