import type { SeenEvent } from "@walkers-wake/engine";
import type { Mixer } from "./mixer.ts";
import type { Score } from "./music.ts";

let mixer: Mixer | null = null;
let wanted: [Score | null, number] = [null, 0];

/** No audio code is fetched, and no sound made, before the first input. If sound fails, the game goes on without it. */
export function startSoundOnInput(): void {
  let isWanted = false;
  const onInput = (): void => {
    if (!navigator.userActivation.isActive) return;
    mixer?.adjust();
    if (isWanted) return;
    isWanted = true;
    import("./mixer.ts")
      .then(({ Mixer }) => {
        mixer = new Mixer();
        mixer.setMusic(...wanted);
      })
      .catch(() => {
        isWanted = false;
      });
  };
  for (const type of ["pointerup", "keydown"]) window.addEventListener(type, onInput, true);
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
