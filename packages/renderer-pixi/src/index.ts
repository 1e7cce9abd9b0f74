export { type Look, loadLook } from "./art.ts";
export { blankCanvas, paintedOnce, watchWipes } from "./canvases.ts";
export { type Face, faceOf } from "./face.ts";
export { CARD_ASPECT, contains, type Point, type Rect, type Size } from "./geometry.ts";
export { layoutTable } from "./layout/index.ts";
export {
  type GaugeName,
  isHazard,
  type Layout,
  LEGIBLE,
  MIN_CARD_WIDTH,
  type PileName,
  type Screen,
  type Slot,
} from "./layout/layout.ts";
export { paintCard } from "./paint/card-face.ts";
export { intrusionOf } from "./scene/backdrop.ts";
export { type Marks, NO_MARKS } from "./scene/hand.ts";
export { readGauge } from "./scene/hud.ts";
export { type Playhead, Table } from "./table.ts";
export { fitsIn } from "./text/wrap.ts";
