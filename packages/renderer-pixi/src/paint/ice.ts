import type { Look } from "../art.ts";
import type { Rect } from "../geometry.ts";
import { withAlpha } from "../style.ts";
import type { Brush } from "./brush.ts";

export const ICE_KEY = "card-ice";

/** Ice over a card, with a blue tint over the part that is `tinted`. */
export function paintIce(brush: Brush, look: Look, card: Rect, tinted: Rect, tint = 0.26): void {
  const ice = look.picture(ICE_KEY);
  if (!ice) return;
  brush.save();
  brush.fillStyle = withAlpha("#7fc4ff", tint);
  brush.fillRect(tinted.x, tinted.y, tinted.width, tinted.height);
  // On a strip, ice at full strength would bury the first and last words.
  brush.globalAlpha = card.width > card.height ? 0.4 : 1;
  brush.drawImage(ice, card.x, card.y, card.width, card.height);
  brush.restore();
}

/** Ice on its way in from the rim, along a ragged front, as `share` goes from 0 to 1. */
export function paintCrawl(brush: Brush, look: Look, card: Rect, share: number): void {
  if (share === 0) return;
  brush.save();
  brush.beginPath();
  brush.rect(card.x, card.y, card.width, card.height);
  for (let point = 0; point < 40; point++) {
    const angle = (point * Math.PI) / 20;
    const reach = (1 - share) * (point % 2 ? 0.72 : 0.56 + (point % 3) * 0.03);
    const [x, y] = [card.width * (0.5 + Math.cos(angle) * reach), card.height * (0.5 + Math.sin(angle) * reach)];
    if (point === 0) brush.moveTo(x, y);
    else brush.lineTo(x, y);
  }
  brush.clip("evenodd");
  paintIce(brush, look, card, card, 0.4);
  brush.restore();
}
