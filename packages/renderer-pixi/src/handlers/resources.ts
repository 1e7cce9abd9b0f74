import { counterChangeOf, formatSigned, resourceOf, type SeenEvent } from "@walkers-wake/engine";
import { centreOf } from "../geometry.ts";
import type { Scene } from "../scene/scene.ts";
import { CALLS } from "../text/words.ts";
import type { Handlers } from "./handler.ts";

function moveGauge(scene: Scene, event: SeenEvent): number {
  const { flourishes, hud, stage } = scene;
  const [moved, { cause }] = [counterChangeOf(event), event];
  if (!moved) return 0;
  const { name, delta } = moved;
  const { icon, label } = resourceOf(stage.look.world, name);
  const gauge = hud.anchorOf(name);
  const at = gauge ?? centreOf(scene.spotlight);
  // One counter may be part of another's gauge, as the most HP is.
  if (!gauge) hud.draw();
  hud.move(name);
  if (!gauge && cause.kind === "rules") return 0;
  const text = gauge ? formatSigned(delta) : `${formatSigned(delta)} ${label}`;
  flourishes.say(text, stage.look.tones[icon], { x: at.x, y: at.y + 24 * stage.layout.unit }, 1);
  // The turn's own upkeep, and a cost that the player chose to pay, need no pause.
  if (cause.kind === "rules" || (cause.kind === "card" && delta < 0)) return 0;
  flourishes.send(icon, centreOf(scene.originOf(cause)), at, 260);
  return 300;
}

export const resourceHandlers = {
  HpChanged(scene, event) {
    scene.backdrop.creep();
    if (event.delta < 0) scene.flourishes.flash(scene.stage.look.tones.hp);
    return moveGauge(scene, event);
  },
  EnergyChanged: moveGauge,
  HeatChanged: moveGauge,
  LightChanged: moveGauge,
  BraceChanged: moveGauge,
  CounterChanged: moveGauge,
  SnatchesQueued(scene, event) {
    scene.tremor();
    return moveGauge(scene, event) + 200;
  },
  SnatchesLanded(scene, { absorbed }) {
    const { flourishes, hud, stage } = scene;
    const [queue, brace] = [hud.anchorOf("snatches"), hud.anchorOf("brace")];
    hud.move("snatches");
    if (absorbed === 0 || !queue) return 0;
    // The snatch dives at the hand, and Brace meets it on the way.
    const clash = scene.spotlight;
    flourishes.send("snatch", queue, centreOf(clash), 420);
    flourishes.send("brace", brace ?? queue, centreOf(clash), 420);
    stage.motion.after(420, () => {
      flourishes.scatter("brace", clash);
      flourishes.say(CALLS.absorbed(absorbed), stage.look.tones.brace, centreOf(clash));
    });
    return 900;
  },
} satisfies Partial<Handlers>;
