import { CUES, type Cue, SAMPLE_RATE } from "./cues.ts";

/** In seconds. Events that come all at once are spread out by this much, and those that would trail far are dropped. */
const [GAP, MOST_LAG] = [0.06, 0.5];

type Samples = Float32Array<ArrayBuffer>;

function toBuffer(samples: Samples): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

export class Effects {
  /** A buffer is made only for a cue that is heard. */
  private readonly buffers = new Map<Cue, AudioBuffer>();
  private readonly samples = new Map<Cue, Promise<Samples>>();
  private readonly synthesizer = new Worker(URL.createObjectURL(new Blob([SYNTHESIZER], { type: "text/javascript" })));
  /** It answers in the order that it is asked. */
  private readonly waiting: ((samples: Samples[]) => void)[] = [];
  private freeAt = 0;

  constructor(private readonly output: GainNode) {
    this.synthesizer.onmessage = ({ data }: MessageEvent<Samples[]>) => this.waiting.shift()?.(data);
    this.synthesize(Object.values(CUES).filter((cue) => cue !== null));
  }

  play(cue: Cue | null): void {
    if (!cue) return;
    const { context } = this.output;
    const at = Math.max(context.currentTime, this.freeAt);
    // A long cue marks a turning point, and is never dropped.
    if (at - context.currentTime > MOST_LAG && cue.length < 1) return;
    this.freeAt = at + GAP;
    if (!this.samples.has(cue)) this.synthesize([cue]);
    this.samples.get(cue)?.then((samples) => {
      const buffer = this.buffers.get(cue) ?? toBuffer(samples);
      this.buffers.set(cue, buffer);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(this.output);
      source.start(at);
    });
  }

  private synthesize(cues: readonly Cue[]): void {
    this.synthesizer.postMessage(cues);
    const answer = new Promise<Samples[]>((resolve) => this.waiting.push(resolve));
    for (const [place, cue] of cues.entries())
      this.samples.set(
        cue,
        answer.then((all) => all[place] as Samples),
      );
  }
}
