import type { SeenEvent } from "@walkers-wake/engine";
import type { Mixer } from "./mixer.ts";
import type { Score } from "./music.ts";

let mixer: Mixer | null = null;
let wanted: [Score | null, number] = [null, 0];

/** A browser does not count these as the gesture that lets a page make sound. */
const NO_GESTURE = ["Escape", "Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"];

/** No audio code is fetched, and no sound made, before the first input. If sound fails, the game goes on without it. */
export function startSoundOnInput(): void {
  let context: AudioContext | undefined;
  let isWanted = false;
  const load = async (): Promise<void> => {
    // Safari starts a context only if it is made or resumed inside an input's handler, so this comes before any wait.
    context ??= new AudioContext();
    const { Mixer } = await import("./mixer.ts");
    mixer = new Mixer(context);
    mixer.setMusic(...wanted);
  };
  const onInput = (event: Event): void => {
    if (event instanceof KeyboardEvent && NO_GESTURE.includes(event.key)) return;
    mixer?.wake();
    if (isWanted) return;
    isWanted = true;
    load().catch(() => {
      isWanted = false;
    });
  };
  for (const type of ["pointerup", "touchend", "keydown"]) window.addEventListener(type, onInput, true);
}

export function playSound(event: SeenEvent): void {
  try {
    mixer?.play(event);
  } catch (error) {
    reportError(error);
  }
}

export function setMusic(score: Score | null, danger = 0): void {
  wanted = [score, danger];
  mixer?.setMusic(score, danger);
}
