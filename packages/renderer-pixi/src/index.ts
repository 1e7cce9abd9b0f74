export { type Look, loadLook } from "./art.ts";
export { CARD_ASPECT, contains, type Point, type Rect, type Size } from "./geometry.ts";
export {
  type GaugeName,
  isHazard,
  type Layout,
  layoutTable,
  MIN_CARD_WIDTH,
  type PileName,
  type Slot,
} from "./layout.ts";
export { type Face, paintCard } from "./paint/card-face.ts";
export { faceOf } from "./scene/card-node.ts";
export { type Marks, NO_MARKS } from "./scene/hand.ts";
export { readGauge } from "./scene/hud.ts";
export { type Playhead, Table } from "./table.ts";
