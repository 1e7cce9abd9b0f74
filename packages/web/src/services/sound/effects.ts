import { ZZFX } from "zzfx";
import { CUES, type Cue, WAVES } from "./cues.ts";

/** In seconds. Events that come all at once are spread out by this much, and those that would trail far are dropped. */
const [GAP, MOST_LAG] = [0.06, 0.5];

function synthesize(cue: Cue): AudioBuffer {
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
  const samples = Float32Array.from(ZZFX.buildSamples(...envelope, ...tone));
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: ZZFX.sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

export class Effects {
  private readonly buffers = new Map<Cue, AudioBuffer>();
  private freeAt = 0;

  constructor(private readonly output: GainNode) {
    // Each is made ahead, in a task of its own, so that none is made in the middle of a frame.
    for (const [index, cue] of Object.values(CUES).entries()) if (cue) setTimeout(() => this.bufferOf(cue), index * 15);
  }

  play(cue: Cue | null): void {
    if (!cue) return;
    const { context } = this.output;
    const at = Math.max(context.currentTime, this.freeAt);
    // A long cue marks a turning point, and is never dropped.
    if (at - context.currentTime > MOST_LAG && cue.length < 1) return;
    this.freeAt = at + GAP;
    const source = new AudioBufferSourceNode(context, { buffer: this.bufferOf(cue) });
    source.connect(this.output);
    source.start(at);
  }

  private bufferOf(cue: Cue): AudioBuffer {
    const buffer = this.buffers.get(cue) ?? synthesize(cue);
    this.buffers.set(cue, buffer);
    return buffer;
  }
}
