import { DOOR, HOOK_LABELS, type SeenCard, THE_WALKER } from "@walkers-wake/engine";
import { centreOf } from "../geometry.ts";
import type { Scene } from "../scene/scene.ts";
import { BONE } from "../style.ts";
import { stripPicture } from "../text/caption.ts";
import { CALLS, WORDS } from "../text/words.ts";
import { fadeTo, flyToPile, present, presentToPile, removeHazard, scaled } from "./flights.ts";
import type { Handlers } from "./handler.ts";
import { LANDING } from "./overlaps.ts";

const DEAL_STAGGER = 90;

function turnOver(scene: Scene, { cards }: { cards: readonly SeenCard[] }): number {
  for (const node of scene.hand.update(cards)) node.pulse();
  scene.piles.draw("world");
  return 320;
}

/** The two arrivals that a run leads up to. Returns how long the table waits for it. */
function herald({ flourishes, stage }: Scene, cards: readonly SeenCard[]): number {
  const { doorGlowTint, colors } = stage.look.theme;
  const arrived = (templateId: string): boolean => cards.some((card) => card.templateId === templateId);
  if (arrived(THE_WALKER)) flourishes.announce(CALLS.walkerComes, THE_WALKER, colors.danger, 1600);
  else if (arrived(DOOR)) flourishes.announce(CALLS.doorComes, CALLS.door, doorGlowTint, 1600);
  else return 0;
  flourishes.flash(doorGlowTint, 1400);
  return 900;
}

/** The end of a boss's phase. Returns how long the table waits for it. */
function unmask(scene: Scene, card: SeenCard): number {
  const { phases = [], theme } = scene.stage.look;
  const phase = scene.backdrop.figure.fall(card);
  if (phase === null) return 0;
  const next = phases[phase + 1];
  scene.tremor();
  scene.flourishes.flash(theme.doorGlowTint, 1200);
  if (next) scene.flourishes.announce(WORDS.phase(phase + 2, phases.length), next.templateId, theme.intrusionHue, 1800);
  return 1000;
}

export const hazardHandlers = {
  HazardsDrawn(scene, { cards }) {
    scene.piles.draw("world");
    scene.hud.drawTitle();
    scene.hand.deal(cards, scene.stage.layout.piles.world, DEAL_STAGGER);
    return LANDING + Math.min(cards.length, 6) * DEAL_STAGGER + herald(scene, cards);
  },
  HazardAdded(scene, { card, cause }) {
    scene.hud.drawTitle();
    // The wait lets the card land, so that it is seen to lie on the deck before anything draws it.
    return presentToPile(scene, card, cause, "world") + 440;
  },
  HazardsReturned(scene, { cards }) {
    scene.hud.drawTitle();
    flyToPile(scene, scene.hand.release(cards), "world");
    return 420;
  },
  HazardsExiled(scene, { cards }) {
    scene.piles.draw("world");
    scene.hud.drawTitle();
    const shown = cards.slice(0, 4);
    for (const [index, card] of shown.entries()) {
      scene.stage.motion.after(index * 480, () =>
        present(scene, card, scene.stage.layout.piles.world, (node) => {
          scene.flourishes.sayOn(CALLS.exiled, scene.stage.look.tones.exile, node.rect);
          fadeTo(node, scaled(node.rect, 0.2), 340);
        }),
      );
    }
    return 200 + shown.length * 480;
  },
  HazardDiscarded(scene, { card }) {
    removeHazard(scene, card, (node) =>
      fadeTo(node, { ...scaled(node.rect, 0.8), y: node.rect.y - node.rect.height * 0.4 }, 340),
    );
    return 260;
  },
  HazardCleared(scene, { card }) {
    removeHazard(scene, card, (node) => {
      scene.flourishes.scatter("progress", node.rect, 0.2);
      fadeTo(node, scaled(node.rect, 1.18), 360);
    });
    return 300 + unmask(scene, card);
  },
  HazardVanished(scene, { card }) {
    removeHazard(scene, card, (node) => fadeTo(node, scaled(node.rect, 0.6), 380));
    return 280;
  },
  HazardsRevealed: turnOver,
  HazardsConcealed: turnOver,
  HazardsSwept(scene, { cards }) {
    for (const card of cards) scene.hand.node(card.id)?.shake();
    return 180;
  },
  HookFired(scene, { card, hook }) {
    const node = scene.hand.node(card.id);
    if (!node) return 0;
    node.pulse();
    scene.backdrop.figure.loom(card);
    scene.flourishes.sayOn(HOOK_LABELS[hook], BONE, node.rect);
    return 340;
  },
  ProgressDealt(scene, { card, amount, cause }) {
    const { flourishes, stage } = scene;
    for (const node of scene.hand.update([card])) {
      const at = centreOf(stripPicture(node.rect) ?? node.rect);
      flourishes.send("progress", centreOf(scene.originOf(cause)), at, 190);
      stage.motion.after(190, () => {
        node.shake();
        scene.backdrop.figure.flinch(card, amount);
        flourishes.say(`+${amount}`, stage.look.tones.progress, { x: at.x, y: at.y - 30 * stage.layout.unit });
      });
    }
    return 340;
  },
  IntentChanged(scene, { card }) {
    for (const node of scene.hand.update([card])) node.shake(0.6);
    return 160;
  },
  ProgressReset(scene, { cards }) {
    for (const node of scene.hand.update(cards)) scene.flourishes.sayOn(CALLS.progressLost, BONE, node.rect);
    return 300;
  },
} satisfies Partial<Handlers>;
