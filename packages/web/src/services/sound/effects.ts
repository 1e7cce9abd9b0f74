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
  private readonly buffers = new Map<Cue, Promise<AudioBuffer>>();
  private readonly synthesizer = new Worker(URL.createObjectURL(new Blob([SYNTHESIZER], { type: "text/javascript" })));
  /** It answers in the order that it is asked. */
  private readonly waiting: ((samples: Samples) => void)[] = [];
  private freeAt = 0;

  constructor(private readonly output: GainNode) {
    this.synthesizer.onmessage = ({ data }: MessageEvent<Samples>) => this.waiting.shift()?.(data);
    for (const cue of Object.values(CUES)) if (cue) this.bufferOf(cue);
  }

  play(cue: Cue | null): void {
    if (!cue) return;
    const { context } = this.output;
    const at = Math.max(context.currentTime, this.freeAt);
    // A long cue marks a turning point, and is never dropped.
    if (at - context.currentTime > MOST_LAG && cue.length < 1) return;
    this.freeAt = at + GAP;
    this.bufferOf(cue).then((buffer) => {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(this.output);
      source.start(at);
    });
  }

  private bufferOf(cue: Cue): Promise<AudioBuffer> {
    const buffer = this.buffers.get(cue) ?? this.synthesize(cue);
    this.buffers.set(cue, buffer);
    return buffer;
  }

  private synthesize(cue: Cue): Promise<AudioBuffer> {
    this.synthesizer.postMessage(cue);
    return new Promise<Samples>((resolve) => this.waiting.push(resolve)).then(toBuffer);
  }
}
