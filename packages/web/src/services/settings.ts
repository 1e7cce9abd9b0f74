import { useEffect, useState } from "preact/hooks";
import * as z from "zod";

export const SPEEDS = { normal: 1, fast: 2, faster: 4, instant: Number.POSITIVE_INFINITY } as const;
export const TEXT_SCALES = { normal: 1, large: 1.15, largest: 1.3 } as const;

const KEY = "walkers-wake-settings";

const volume = z.int().min(0).max(100);

/** A setting that is missing or unknown takes its default, and the others are kept. */
const settingsSchema = z.object({
  speed: z.enum(["normal", "fast", "faster", "instant"]).catch("normal"),
  motion: z.enum(["system", "reduced", "full"]).catch("system"),
  textSize: z.enum(["normal", "large", "largest"]).catch("normal"),
  music: volume.catch(50),
  effects: volume.catch(70),
  /** Whether the lesson has been finished or skipped. */
  taught: z.boolean().catch(false),
  /** The things of a Journey that have been explained. */
  learned: z.array(z.string()).catch([]),
});

export type Settings = Readonly<z.output<typeof settingsSchema>>;

function read(): Settings {
  try {
    return settingsSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    return settingsSchema.parse({});
  }
}

const systemIsStill = matchMedia("(prefers-reduced-motion: reduce)");
const listeners = new Set<() => void>();

/** They belong to this device, so they are not part of a save. */
export let settings: Settings = read();

export function isStill({ motion }: Settings): boolean {
  return motion === "system" ? systemIsStill.matches : motion === "reduced";
}

function apply(next: Settings): void {
  settings = { ...next };
  const { classList, style } = document.documentElement;
  classList.toggle("still", isStill(settings));
  style.setProperty("--text-scale", String(TEXT_SCALES[settings.textSize]));
  for (const listener of listeners) listener();
}

export function changeSettings(change: Partial<Settings>): void {
  apply({ ...settings, ...change });
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // With storage full or blocked they last for this visit, and the saves' own warning says so.
  }
}

export function watchSettings(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useSettings(): Settings {
  const [current, setCurrent] = useState(settings);
  useEffect(() => watchSettings(() => setCurrent(settings)), []);
  return current;
}

systemIsStill.addEventListener("change", () => apply(settings));
window.addEventListener("storage", ({ key }) => key === KEY && apply(read()));
apply(settings);
