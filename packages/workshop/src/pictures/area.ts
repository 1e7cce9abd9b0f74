// The part of a picture that is kept, in its pixels. It always has the frame's shape, and lies within the picture.
import type { Area } from "./convert.ts";
import type { Size } from "./slots.ts";

export const MOST_ZOOM = 8;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

export function widest(picture: Size, frame: Size): number {
  return Math.min(picture.width, (picture.height * frame.width) / frame.height);
}

/** The nearest legal area to one of that width around that centre. */
export function areaAround(picture: Size, frame: Size, [x, y]: readonly [number, number], wanted: number): Area {
  const most = widest(picture, frame);
  const width = clamp(wanted, most / MOST_ZOOM, most);
  const height = (width * frame.height) / frame.width;
  return {
    ...{ width, height },
    x: clamp(x - width / 2, 0, picture.width - width),
    y: clamp(y - height / 2, 0, picture.height - height),
  };
}

export function centreOf({ x = 0, y = 0, width, height }: Size & Partial<Area>): [number, number] {
  return [x + width / 2, y + height / 2];
}
