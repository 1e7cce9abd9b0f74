import { formatSigned, markIcon, pairOf, type SeenCard } from "@walkers-wake/engine";
import { centreOf, type Rect } from "../geometry.ts";
import { pairSign } from "../pairs.ts";
import type { Scene } from "../scene/scene.ts";
import { BETTER, GOLD } from "../style.ts";
import { CALLS } from "../text/words.ts";
import { crumble, fadeTo, flyToTray, present, scaled } from "./flights.ts";
import type { Handlers } from "./handler.ts";

/** Shows the new face of a card in hand or of a keepsake, and gives its place. One that is in a pile has none. */
function renew({ hand, tray, piles }: Scene, card: SeenCard, color: string): Rect | undefined {
  const [node] = hand.update([card]);
  node?.flash(color);
  tray.flash(card.id);
  if (!node) piles.draw();
  return node?.rect ?? tray.rectOf(card.id);
}

/** Words lie on a card, and fall from the tray, which is at the top of the table. */
function sayAt({ flourishes, stage }: Scene, text: string, color: string, rect: Rect): void {
  const isToken = stage.layout.tray.some((token) => token.rect === rect);
  const { x, y } = centreOf(rect);
  if (isToken) flourishes.say(text, color, { x, y: y + rect.height }, 1);
  else flourishes.sayOn(text, color, rect);
}

export const powerHandlers = {
  MarkChanged(scene, { card, mark, delta, cause }) {
    const { look } = scene.stage;
    const icon = markIcon(look.world, mark);
    const rect = renew(scene, card, look.tones[icon]);
    if (!rect) return 0;
    sayAt(scene, `${formatSigned(delta)} ${mark}`, look.tones[icon], rect);
    if (cause.kind === "rules") return 80;
    scene.flourishes.send(icon, centreOf(scene.originOf(cause)), centreOf(rect), 220);
    return 300;
  },
  CardBecame(scene, { card, isUpgrade, cause }) {
    const shine = (rect: Rect): void => {
      scene.flourishes.scatter(isUpgrade ? "upgrade" : "star", rect, -0.5);
      if (isUpgrade) sayAt(scene, CALLS.upgraded, BETTER, rect);
    };
    const rect = renew(scene, card, isUpgrade ? BETTER : GOLD);
    if (rect) shine(rect);
    else
      present(scene, card, scene.originOf(cause), (node) => {
        shine(node.rect);
        fadeTo(node, scaled(node.rect, 0.6), 340, 200);
      });
    return rect ? 440 : 700;
  },
  CardsPaired({ hand, stage }, { cards }) {
    for (const node of hand.update(cards)) node.flash(pairSign(pairOf(stage.view.hand, node.card))?.color ?? GOLD);
    return 260;
  },
  CardReseated({ hand }, { card }) {
    for (const node of hand.update([card])) node.flash(GOLD);
    return 340;
  },
  KeepsakeGained(scene, { card, cause }) {
    present(scene, card, scene.originOf(cause), (node) => flyToTray(scene, [node], card.id));
    return 760;
  },
  KeepsakeLost(scene, { card }) {
    present(scene, card, scene.stage.layout.tray.at(-1)?.rect ?? scene.spotlight, (node) => crumble(scene, node));
    return 700;
  },
  CardReplayed(scene, { card, isAgainst, cause }) {
    const color = isAgainst ? scene.stage.look.theme.colors.danger : GOLD;
    present(scene, card, scene.originOf(cause), (node) => {
      node.flash(color);
      sayAt(scene, isAgainst ? CALLS.replayedAgainst : CALLS.replayed, color, node.rect);
      fadeTo(node, scaled(node.rect, 1.15), 300, 120);
    });
    return 760;
  },
  TriggerFired(scene, { cause }) {
    const host = cause.kind === "trigger" ? cause : null;
    const node = host && scene.hand.node(host.card.id);
    if (node) node.flash(GOLD);
    else scene.tray.flash(host?.card.id ?? "rules");
    // A card in hand has its name on it. A token may not, and a card that has left is no longer there to be read.
    const name = host ? (host.mark ?? (node ? null : host.card.templateId)) : CALLS.worldRule;
    if (name) sayAt(scene, name, GOLD, scene.originOf(cause));
    return 280;
  },
  MomentNoted: () => 0,
} satisfies Partial<Handlers>;
