/** A reset of the GPU wipes every canvas, and whatever keeps a painted one must paint it again. This counts them. */
let wipes = 0;

const watchers = new Set<() => void>();
let isDue = false;

export function wipe(): void {
  isDue = false;
  wipes++;
  for (const watcher of watchers) watcher();
}

/** Wipes once for all the canvases that come back in a frame. */
export function noteWipe(): void {
  if (!isDue) requestAnimationFrame(wipe);
  isDue = true;
}

/** Returns a function that stops the watching. */
export function watchWipes(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** A cleared context of this size in device pixels, whose loss counts as a wipe. */
export function blankCanvas(
  width: number,
  height: number,
  canvas = document.createElement("canvas"),
): CanvasRenderingContext2D {
  const context = Object.assign(canvas, { width, height }).getContext("2d");
  if (!context) throw new Error("This browser has no 2D canvas");
  canvas.addEventListener("contextrestored", noteWipe);
  context.imageSmoothingQuality = "high";
  return context;
}

/** Remembers what `paint` makes for each key, until the next wipe. */
export function paintedOnce(): (key: string, paint: () => HTMLCanvasElement) => HTMLCanvasElement {
  const kept = new Map<string, { canvas: HTMLCanvasElement; wipes: number }>();
  return (key, paint) => {
    const old = kept.get(key);
    const canvas = old?.wipes === wipes ? old.canvas : paint();
    kept.set(key, { canvas, wipes });
    return canvas;
  };
}
