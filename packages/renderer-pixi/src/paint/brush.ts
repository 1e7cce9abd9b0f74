import type { Picture } from "../art.ts";
import type { Rect } from "../geometry.ts";

/** A 2D context, scaled so that its units are CSS pixels. */
export type Brush = CanvasRenderingContext2D;

export interface Lettering {
  readonly font: string;
  readonly color: string;
  readonly align?: "left" | "center" | "right";
  readonly spacing?: number;
  readonly maxWidth?: number;
}

type Type = Pick<Lettering, "font" | "spacing">;

function setType(brush: Brush, { font, spacing = 0 }: Type): void {
  brush.font = font;
  brush.letterSpacing = `${spacing}px`;
  // Otherwise small type is spaced in whole pixels, and its words run together.
  brush.textRendering = "geometricPrecision";
  brush.wordSpacing = "0.6px";
}

/** Fitting a card's rules asks for the same few words many times. Past this many, all are forgotten. */
const MOST_MEASURES = 20_000;
const measures = new Map<string, { readonly width: number; readonly ascent: number }>();

function metricsOf(brush: Brush, text: string, type: Type): { readonly width: number; readonly ascent: number } {
  const key = `${type.font} ${type.spacing} ${text}`;
  const known = measures.get(key);
  if (known) return known;
  if (measures.size >= MOST_MEASURES) measures.clear();
  setType(brush, type);
  const { width, actualBoundingBoxAscent: ascent } = brush.measureText(text);
  measures.set(key, { width, ascent });
  return { width, ascent };
}

export function measure(brush: Brush, text: string, type: Type): number {
  return metricsOf(brush, text, type).width;
}

/** Writes with the middle of the capitals at `y`. */
export function write(brush: Brush, text: string, x: number, y: number, lettering: Lettering): void {
  setType(brush, lettering);
  brush.fillStyle = lettering.color;
  brush.textAlign = lettering.align ?? "left";
  brush.fillText(text, x, y + metricsOf(brush, "H", lettering).ascent / 2, lettering.maxWidth);
}

export function roundPath(brush: Brush, { x, y, width, height }: Rect, radius: number): void {
  brush.beginPath();
  brush.roundRect(x, y, width, height, radius);
}

export function fillRound(brush: Brush, rect: Rect, radius: number, color: string | CanvasGradient): void {
  roundPath(brush, rect, radius);
  brush.fillStyle = color;
  brush.fill();
}

/** The line lies just inside `rect`. */
export function strokeRound(brush: Brush, rect: Rect, radius: number, color: string, lineWidth: number): void {
  roundPath(brush, inflate(rect, -lineWidth / 2), radius);
  brush.strokeStyle = color;
  brush.lineWidth = lineWidth;
  brush.stroke();
}

export function polygon(brush: Brush, points: readonly (readonly [number, number])[], color: string): void {
  brush.beginPath();
  for (const [x, y] of points) brush.lineTo(x, y);
  brush.fillStyle = color;
  brush.fill();
}

export function inflate({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + by * 2, height: height + by * 2 };
}

/** Fills `rect` with the picture, cropping what does not fit. `focus` is the height to keep, from 0 at the top. */
export function cover(brush: Brush, picture: Picture, rect: Rect, focus = 0.5): void {
  const scale = Math.max(rect.width / picture.width, rect.height / picture.height);
  // Whole pixels, as WebKit draws nothing of a part that passes the picture's edge, even by a rounding error.
  const [width, height] = [Math.max(1, Math.round(rect.width / scale)), Math.max(1, Math.round(rect.height / scale))];
  const [x, y] = [Math.round((picture.width - width) / 2), Math.round((picture.height - height) * focus)];
  brush.drawImage(picture, x, y, width, height, rect.x, rect.y, rect.width, rect.height);
}

/** A shadow under all that follows. The context measures blur in device pixels, whatever its scale. */
export function shade(brush: Brush, color: string, blur: number): void {
  brush.shadowColor = color;
  brush.shadowBlur = blur * brush.getTransform().a;
}

/** A row of slanted cells, one for each colour. */
export function pips(brush: Brush, { x, y, width, height }: Rect, colors: readonly string[]): void {
  const slant = height * 0.3;
  const step = (width - slant) / colors.length;
  const cell = step - Math.min(step * 0.25, height * 0.26);
  for (const [index, color] of colors.entries()) {
    const left = x + step * index;
    polygon(
      brush,
      [
        [left + slant, y],
        [left + slant + cell, y],
        [left + cell, y + height],
        [left, y + height],
      ],
      color,
    );
  }
}

/** More cells than this could not be told apart, so each then stands for a share. */
const MOST_CELLS = 30;

/** A row of cells, of which `value` out of `whole` are lit. */
export function meter(brush: Brush, rect: Rect, value: number, whole: number, lit: string, unlit: string): void {
  const length = Math.min(whole, MOST_CELLS);
  pips(
    brush,
    rect,
    Array.from({ length }, (_, index) => (index < (value * length) / whole ? lit : unlit)),
  );
}
