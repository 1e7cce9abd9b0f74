import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Playback } from "./playback.ts";

/** Back, Play and Step. */
export function steppers(playback: Playback, look = "chip"): [JSX.Element, JSX.Element, JSX.Element] {
  const { index, isAtEnd } = playback.reel;
  const [back, step] = [() => playback.seek(index - 1), () => playback.step()];
  return [
    <button
      key="back"
      type="button"
      class={look}
      data-control="back"
      aria-label="Step back"
      disabled={index === 0}
      onClick={back}
    >
      ‹ Back
    </button>,
    <button key="play" type="button" class={`${look} primary`} data-control="play" onClick={() => playback.toggle()}>
      {playback.isRunning ? "Pause" : "Play"}
    </button>,
    <button
      key="step"
      type="button"
      class={look}
      data-control="step"
      aria-label="Step"
      disabled={isAtEnd}
      onClick={step}
    >
      Step ›
    </button>,
  ];
}

/** A move that takes another screen waits until the slider is let go, since this slider goes with this screen. */
export function Seek({ playback }: { playback: Playback }): JSX.Element {
  const { reel, pacing } = playback;
  const [far, setFar] = useState<number | null>(null);
  const [shown, last] = [far ?? reel.index, reel.moves.length - 1];
  const slide = (index: number, isLetGo: boolean): void => {
    const isNow = isLetGo || (pacing.isNear?.(index) ?? true);
    setFar(isNow ? null : index);
    if (!isNow) playback.pause();
    else if (index !== reel.index) playback.seek(index, true);
  };
  return (
    <label class="seek kicker">
      <input
        type="range"
        aria-label="Move"
        data-control="seek"
        min={0}
        max={last}
        value={shown}
        onInput={({ currentTarget }) => slide(currentTarget.valueAsNumber, false)}
        onChange={({ currentTarget }) => slide(currentTarget.valueAsNumber, true)}
      />
      {shown} / {last}
    </label>
  );
}

/** What the last move did, for a screen reader. */
export function Spoken({ sentences }: { sentences: readonly string[] }): JSX.Element {
  return (
    <p class="unseen" role="status">
      {sentences.join(" ")}
    </p>
  );
}
