/** All lengths are CSS pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

export const CARD_ASPECT = 196 / 150;

/** The height of a card's header, as a share of its width. */
export const HEADER = 0.18;

export function cardRect(x: number, y: number, width: number): Rect {
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(width * CARD_ASPECT) };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function cardAround({ x, y }: Point, width: number): Rect {
  return cardRect(x - width / 2, y - (width * CARD_ASPECT) / 2, width);
}

export function contains({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}
