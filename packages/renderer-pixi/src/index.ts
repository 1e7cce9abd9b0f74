export { type Look, loadLook, type Phase } from "./art.ts";
export { blankCanvas, paintedOnce, watchWipes } from "./canvases.ts";
export { faceNow } from "./face.ts";
export { CARD_ASPECT, contains, type Point, type Rect, type Size } from "./geometry.ts";
export { layoutTable } from "./layout/index.ts";
export {
  isHazard,
  type Layout,
  LEGIBLE,
  MIN_CARD_WIDTH,
  type PileName,
  type Screen,
  type Slot,
} from "./layout/layout.ts";
export type { Token } from "./layout/tray.ts";
export { paintCard } from "./paint/card-face.ts";
export { type Fit, fitOf } from "./paint/fit.ts";
export { readGauge } from "./paint/hud.ts";
export { chapterOf, fightOf } from "./phases.ts";
export { intrusionOf } from "./scene/backdrop.ts";
export { type Marks, NO_MARKS } from "./scene/hand.ts";
export { emblemOf, type Face, kindOf, type Sheet, sheetOf } from "./sheet.ts";
export { type Playhead, Table } from "./table.ts";
export { WORLD_RULES } from "./text/words.ts";
export { fitsIn } from "./text/wrap.ts";
export { cardPictures } from "./wanted.ts";
