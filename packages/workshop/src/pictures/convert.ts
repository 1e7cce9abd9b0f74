// From any picture that the browser can show to one that a package may hold.
import { PACKAGE_LIMITS } from "@walkers-wake/worlds/package";
import type { Encoded, Size } from "./slots.ts";

/** In pixels. iOS has no canvas of more than 4096 squared. */
const [LONGEST_SIDE, VECTOR_SIDE] = [4000, 2048];
const QUALITY = 0.86;

export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

function brushOf({ width, height }: Size): CanvasRenderingContext2D {
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  return Object.assign(document.createElement("canvas"), size).getContext("2d") as CanvasRenderingContext2D;
}

const scaled = ({ width, height }: Size, by: number): Size => ({ width: width * by, height: height * by });

function copyOf(source: HTMLImageElement, size: Size): HTMLCanvasElement {
  const brush = brushOf(size);
  brush.drawImage(source, 0, 0, brush.canvas.width, brush.canvas.height);
  return brush.canvas;
}

/** The canvas does the cropping, as WebKit draws nothing of a part that passes the picture's edge by a rounding error. */
function partOf(picture: HTMLCanvasElement, size: Size, area: Area): HTMLCanvasElement {
  const brush = brushOf(size);
  brush.scale(brush.canvas.width / area.width, brush.canvas.height / area.height);
  brush.drawImage(picture, -area.x, -area.y);
  return brush.canvas;
}

/** An `img` reads every format that the browser knows, turns it upright by its EXIF, and runs nothing in an SVG. */
export async function decodePicture(file: Blob): Promise<HTMLCanvasElement> {
  const src = URL.createObjectURL(file);
  try {
    const image = new Image();
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src }));
    const size = { width: image.naturalWidth || VECTOR_SIDE, height: image.naturalHeight || VECTOR_SIDE };
    const side = Math.max(size.width, size.height);
    return copyOf(image, scaled(size, (file.type.includes("svg") ? VECTOR_SIDE : Math.min(side, LONGEST_SIDE)) / side));
  } finally {
    URL.revokeObjectURL(src);
  }
}

/** A quarter turn clockwise. */
export function turned(picture: HTMLCanvasElement): HTMLCanvasElement {
  const brush = brushOf({ width: picture.height, height: picture.width });
  brush.setTransform(0, 1, -1, 0, picture.height, 0);
  brush.drawImage(picture, 0, 0);
  return brush.canvas;
}

/** By halves, since one large step skips pixels. Nothing is enlarged. */
function shrunk(picture: HTMLCanvasElement, area: Area, most: Size): HTMLCanvasElement {
  if (area.width <= most.width * 2) return partOf(picture, area.width < most.width ? area : most, area);
  const half = partOf(picture, scaled(area, 0.5), area);
  return shrunk(half, { x: 0, y: 0, width: half.width, height: half.height }, most);
}

function isOpaque(canvas: HTMLCanvasElement): boolean {
  const { data } = (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(
    0,
    0,
    canvas.width,
    canvas.height,
  );
  return data.every((value, index) => index % 4 < 3 || value === 255);
}

function blobOf(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("It was not encoded"))), type, QUALITY),
  );
}

/** A canvas holds only pixels, so a photo's EXIF, which may say where it was taken, is left behind. */
export async function encodePicture(picture: HTMLCanvasElement, area: Area, most: Size): Promise<Encoded> {
  const canvas = shrunk(picture, area, most);
  const first = await blobOf(canvas, "image/webp");
  // Safari gives a PNG when it is asked for WebP. That is worth its size only for a picture with clear parts.
  const blob = first.type === "image/webp" || !isOpaque(canvas) ? first : await blobOf(canvas, "image/jpeg");
  if (blob.size > PACKAGE_LIMITS.picture) return encodePicture(picture, area, scaled(canvas, 0.75));
  return { bytes: new Uint8Array(await blob.arrayBuffer()), extension: blob.type.replace("image/", "") };
}
