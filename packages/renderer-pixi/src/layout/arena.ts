// Where a boss stands, in a world that is one fight.
import { type SeenCard, type Template, templateOf, type World } from "@walkers-wake/engine";
import { clamp, type Rect, type Size } from "../geometry.ts";
import type { Contents } from "./layout.ts";

export interface Arena {
  readonly figure: Rect;
  /** For its progress, where there is room to say that apart from its card. */
  readonly bar: Rect | null;
}

/** A figure's picture: its width over its height, and how far down it the face is. */
const [ASPECT, FACE] = [1.6, 0.23];
/** In pixels at normal text: the height that a strip reads well at, and that of a bar with only a meter. */
const [STRIP, METER] = [62, 24];

function isBossTemplate(template: Template): boolean {
  return template.kind === "world" && template.keepsProgress === true && !template.discardable;
}

export function isBoss(world: World, { templateId }: SeenCard): boolean {
  return templateId !== null && isBossTemplate(templateOf(world, templateId));
}

export function hasBoss({ hasNoDoor, templates }: World): boolean {
  return hasNoDoor === true && Object.values(templates).some(isBossTemplate);
}

/** It hangs from the top of the table, which cuts its hat, with its face as near to this point as its size allows. */
export function figureAt(x: number, y: number, size: Size): Rect {
  const height = Math.round(clamp(y / FACE, size.height * 0.7, size.height * 1.4));
  return { x: Math.round(x - (height * ASPECT) / 2), y: 0, width: Math.round(height * ASPECT), height };
}

/** On an upright table, a band that the hand can spare above itself, and what is left to it. `type` is the scale of its text. */
export function arenaAbove(contents: Contents, hand: Rect, size: Size, type: number): [Arena | null, Rect] {
  if (!hasBoss(contents.world)) return [null, hand];
  const faces = new Set([...contents.hazards, ...contents.cards].map((card) => contents.faceOf(card).key)).size;
  const [spare, meter] = [hand.height - Math.max(6, faces) * STRIP * type, METER * type];
  const band = spare < meter ? 0 : Math.floor(Math.min(spare, size.height * 0.2));
  const bar = band === 0 ? null : { ...hand, y: hand.y + band - meter - 3, height: meter };
  const figure = figureAt(size.width / 2, hand.y + (band - meter) / 2, size);
  return [
    { figure, bar },
    { ...hand, y: hand.y + band, height: hand.height - band },
  ];
}
