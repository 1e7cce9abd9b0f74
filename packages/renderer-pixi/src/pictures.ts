// A picture is kept as its file, which is a twentieth of its pixels, and is decoded only while it is wanted.
import { noteWipe } from "./canvases.ts";

/** How long a picture stays decoded after its last use, in milliseconds. */
const LINGER = 2000;
/** One with no more pixels than this, such as an icon, always does. */
const SMALL = 128 * 128;

/** How many holders each asset key has. */
const holds = new Map<string, number>();
const decoded = new Set<Loadable>();
let isSweepDue = false;

function sweep(): void {
  isSweepDue = false;
  for (const picture of decoded) {
    if (picture.isHeld) continue;
    if (!picture.isUsed) picture.unload();
    else sweepSoon();
    picture.isUsed = false;
  }
}

function sweepSoon(): void {
  if (!isSweepDue) setTimeout(sweep, LINGER / 2);
  isSweepDue = true;
}

/** Keeps the pictures with these keys decoded, in any look, until the function that it returns is called. */
export function holdPictures(keys: ReadonlySet<string>): () => void {
  const count = (by: number): void => {
    for (const key of keys) holds.set(key, (holds.get(key) ?? 0) + by);
    sweepSoon();
  };
  count(1);
  return () => count(-1);
}

export function heldKeys(): string[] {
  return [...holds].flatMap(([key, count]) => (count > 0 ? key : []));
}

export class Loadable {
  isUsed = false;
  private readonly keys = new Set<string>();
  private bitmap: ImageBitmap | undefined;
  private decoding: Promise<void> | undefined;
  private isBroken = false;

  private constructor(private readonly file: Blob) {}

  /** Rejects unless it comes, and is a picture. It is left decoded only if `key` is held. */
  static async fetch(key: string, url: string): Promise<Loadable> {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} gave ${response.status}`);
    const picture = new Loadable(await response.blob());
    await picture.ready();
    if (picture.isBroken) throw new Error(`${url} is no picture`);
    if (!picture.goesBy(key).isHeld) picture.unload();
    return picture;
  }

  get isHeld(): boolean {
    return [...this.keys].some((key) => holds.get(key));
  }

  /** If it has been unloaded, there is none, and all that was painted without it is painted again when it is back. */
  get now(): ImageBitmap | undefined {
    this.ready()?.then(noteWipe);
    return this.bitmap;
  }

  goesBy(key: string): this {
    this.keys.add(key);
    return this;
  }

  /** Undefined if there is nothing to wait for. It never rejects. */
  ready(): Promise<void> | undefined {
    this.isUsed = true;
    if (this.bitmap || this.isBroken) return undefined;
    this.decoding ??= this.decode();
    return this.decoding;
  }

  unload(): void {
    if (!decoded.delete(this)) return;
    this.bitmap?.close();
    this.bitmap = undefined;
  }

  private async decode(): Promise<void> {
    this.bitmap = await createImageBitmap(this.file).catch(() => undefined);
    this.decoding = undefined;
    this.isBroken = !this.bitmap;
    this.isUsed = true;
    if (this.bitmap && this.bitmap.width * this.bitmap.height > SMALL) decoded.add(this);
    sweepSoon();
  }
}
