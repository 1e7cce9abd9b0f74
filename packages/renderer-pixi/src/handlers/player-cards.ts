import { centreOf } from "../geometry.ts";
import { FREEZING } from "../scene/card-node.ts";
import { BONE } from "../style.ts";
import { CALLS } from "../text/words.ts";
import { fadeTo, flyAway, flyToPile, present, presentInRow, scaled } from "./flights.ts";
import type { Handlers } from "./handler.ts";
import { LANDING } from "./overlaps.ts";

const DEAL_STAGGER = 45;

export const playerCardHandlers = {
  CardPlayed(scene, { card, exhausted }) {
    const { played } = scene.stage.layout.piles;
    const nodes = scene.hand.release([card]);
    if (!exhausted) flyToPile(scene, nodes, "played", 260);
    else
      for (const node of nodes) node.flyTo(played, 1, { ms: 260, done: () => fadeTo(node, scaled(played, 1.15), 500) });
    return 160;
  },
  CardsDrawn(scene, { cards }) {
    scene.piles.draw("draw");
    scene.hand.deal(cards, scene.stage.layout.piles.draw, DEAL_STAGGER);
    return LANDING + Math.min(cards.length, 8) * DEAL_STAGGER;
  },
  DeckReshuffled(scene) {
    const { draw, discard } = scene.stage.layout.piles;
    scene.flourishes.send("draw", centreOf(discard), centreOf(draw), 260);
    scene.piles.draw("draw", "discard");
    return 240;
  },
  CardsDiscarded(scene, { cards, from }) {
    const { played } = scene.stage.layout.piles;
    const nodes =
      from === "hand"
        ? scene.hand.release(cards)
        : cards.slice(-3).map((card) => scene.hand.passing(card, played, scene.spotlight));
    flyToPile(scene, nodes, "discard");
    if (from === "played") scene.piles.draw("played");
    return 220;
  },
  CardGained(scene, { card, cause, to }, coming) {
    const from = scene.originOf(cause);
    const end = coming.findIndex((event) => event.type !== "CardGained" || event.to === "hand");
    const more = end < 0 ? coming.length : end;
    if (to !== "hand") return presentInRow(scene, card, from, more, (node) => flyAway(scene, [node], to));
    scene.hand.deal([card], scaled(from, 0.5), 0);
    return 480;
  },
  CardMoved(scene, { card, from, to }) {
    const { piles } = scene.stage.layout;
    const place =
      from === "held" ? scene.tray.rectOf(from) : from === "hand" || from === "destroyed" ? null : piles[from];
    const origin = place ?? scaled(scene.spotlight, 0.5);
    scene.piles.draw();
    if (to === "hand") scene.hand.deal([card], origin, 0);
    else if (from === "hand") flyAway(scene, scene.hand.release([card]), to);
    else present(scene, card, origin, (node) => flyAway(scene, [node], to));
    return from === "hand" ? 300 : 480;
  },
  CardsDestroyed(scene, { cards, by }) {
    const { flourishes, stage } = scene;
    const gauge = by === "snatch" ? scene.hud.anchorOf("snatches") : null;
    const wait = gauge ? 420 : 0;
    for (const node of scene.hand.release(cards)) {
      const { rect } = node;
      if (gauge) flourishes.send("snatch", gauge, centreOf(rect), wait);
      node.flyTo(rect, 1, { ms: wait });
      stage.motion.after(wait, () => {
        node.root.tint = stage.look.theme.colors.destruction;
        node.shake(2);
        if (gauge) scene.tremor();
        flourishes.scatter(
          by === "burn" ? "heat" : by === "snatch" ? "snatch" : "destroy",
          rect,
          by === "burn" ? -0.8 : 0.3,
        );
        if (gauge) flourishes.sayOn(CALLS.snatched, BONE, rect);
        fadeTo(node, { ...scaled(rect, 0.8), y: rect.y - (gauge ? rect.height * 0.7 : 0) }, 520);
      });
    }
    return wait + 420;
  },
  CardsFrozen(scene, { cards, cause }) {
    for (const node of scene.hand.update(cards)) {
      scene.flourishes.send("freeze", centreOf(scene.originOf(cause)), centreOf(node.rect), 220);
      scene.stage.motion.after(FREEZING, () => {
        if (node.root.destroyed) return;
        scene.flourishes.crack(node.rect);
        scene.flourishes.scatter("freeze", node.rect, 0.1);
        node.shake();
      });
    }
    return FREEZING + 220;
  },
  FrostTicked(scene, { cards }) {
    for (const node of scene.hand.update(cards)) node.shake(0.5);
    return 80;
  },
  CardsThawed(scene, { cards }) {
    for (const node of scene.hand.update(cards)) {
      scene.flourishes.crack(node.rect);
      scene.flourishes.scatter("thaw", node.rect, 0.7);
    }
    return 320;
  },
} satisfies Partial<Handlers>;
