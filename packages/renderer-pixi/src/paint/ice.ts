import type { Look } from "../art.ts";
import type { Rect } from "../geometry.ts";
import { withAlpha } from "../style.ts";
import type { Brush } from "./brush.ts";

/** Ice over a card and its picture. As `frost` goes from 0 to 1, it crawls in from the rim along a ragged front. */
export function paintIce(brush: Brush, look: Look, card: Rect, picture: Rect, frost: number): void {
  const ice = look.picture("card-ice");
  if (frost === 0 || !ice) return;
  brush.save();
  brush.beginPath();
  brush.rect(card.x, card.y, card.width, card.height);
  for (let point = 0; frost < 1 && point < 40; point++) {
    const angle = (point * Math.PI) / 20;
    const reach = (1 - frost) * (point % 2 ? 0.72 : 0.56 + (point % 3) * 0.03);
    const [x, y] = [card.width * (0.5 + Math.cos(angle) * reach), card.height * (0.5 + Math.sin(angle) * reach)];
    if (point === 0) brush.moveTo(x, y);
    else brush.lineTo(x, y);
  }
  brush.clip("evenodd");
  brush.fillStyle = withAlpha("#7fc4ff", frost < 1 ? 0.4 : 0.26);
  const tinted = frost < 1 ? card : picture;
  brush.fillRect(tinted.x, tinted.y, tinted.width, tinted.height);
  // On a strip, ice at full strength would bury the first and last words.
  brush.globalAlpha = card.width > card.height ? 0.4 : 1;
  brush.drawImage(ice, card.x, card.y, card.width, card.height);
  brush.restore();
}
