// A worker that answers a list of cues with their samples. All of them take a fifth of a second, which the page cannot spare.
import "./no-output.ts";
import { ZZFX } from "zzfx";
import { type Cue, SAMPLE_RATE, WAVES } from "./cues.ts";

ZZFX.sampleRate = SAMPLE_RATE;

function synthesize(cue: Cue): Float32Array<ArrayBuffer> {
  const { volume = 1, pitch, attack, length, wave, slide, jump, jumpAt, repeats, grit, echo, filter } = cue;
  const envelope = [volume, 0, pitch, attack, length * 0.2, length * 0.8];
  const tone = [
    WAVES.indexOf(wave),
    1,
    slide,
    0,
    jump,
    jumpAt,
    repeats,
    grit,
    0,
    0,
    echo,
    1,
    0,
    repeats && 0.4,
    filter,
  ];
  return Float32Array.from(ZZFX.buildSamples(...envelope, ...tone));
}

self.onmessage = ({ data }: MessageEvent<Cue[]>) => {
  const samples = data.map(synthesize);
  self.postMessage(samples, { transfer: samples.map(({ buffer }) => buffer) });
};
