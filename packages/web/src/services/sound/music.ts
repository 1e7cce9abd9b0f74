import type { VisualTheme } from "@walkers-wake/worlds";

export type Score = VisualTheme["music"];

/** The time constant of a fade, in seconds. */
const FADE = 0.8;

function hertz(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

/** A drone with wandering notes over it. As `danger` rises from 0 to 1, they come more often, and it all brightens. */
export class Music {
  private danger = 0;
  private degree = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly context: BaseAudioContext;
  private readonly fader: GainNode;
  private readonly tone: BiquadFilterNode;
  private readonly echo: DelayNode;
  private readonly drones: readonly OscillatorNode[];

  constructor(
    output: GainNode,
    readonly score: Score,
  ) {
    const { context } = output;
    this.context = context;
    this.fader = new GainNode(context, { gain: 0 });
    this.tone = new BiquadFilterNode(context, { type: "lowpass", frequency: 400 });
    this.tone.connect(this.fader).connect(output);
    this.echo = new DelayNode(context, { delayTime: 45 / score.tempo, maxDelayTime: 3 });
    this.echo
      .connect(new GainNode(context, { gain: 0.42 }))
      .connect(this.echo)
      .connect(this.tone);
    const hum = new GainNode(context, { gain: 0.05 });
    hum.connect(this.tone);
    // A root and a fifth, with the octave a little out of tune so that it beats slowly.
    this.drones = [0, 7, 12.06].map((interval) => {
      const drone = new OscillatorNode(context, { type: "triangle", frequency: hertz(score.root + interval) });
      drone.connect(hum);
      drone.start();
      return drone;
    });
    this.beat();
  }

  setDanger(danger: number): void {
    this.danger = danger;
    this.tone.frequency.setTargetAtTime(500 + 2200 * danger, this.context.currentTime, FADE);
    this.fader.gain.setTargetAtTime(0.6 + 0.4 * danger, this.context.currentTime, FADE);
  }

  stop(): void {
    clearTimeout(this.timer);
    const now = this.context.currentTime;
    this.fader.gain.setTargetAtTime(0, now, FADE / 4);
    for (const drone of this.drones) drone.stop(now + FADE * 2);
    this.drones[0]?.addEventListener("ended", () => {
      for (const node of [this.echo, this.fader]) node.disconnect();
    });
  }

  private beat(): void {
    const { context, score, danger } = this;
    this.timer = setTimeout(() => this.beat(), 60_000 / score.tempo / (1 + danger));
    if (context.state !== "running" || Math.random() > 0.35 + 0.5 * danger) return;
    const count = score.scale.length;
    this.degree = Math.min(count * 2 - 1, Math.abs(this.degree + Math.floor(Math.random() * 5) - 2));
    const note = score.root + 12 * (1 + Math.floor(this.degree / count)) + (score.scale[this.degree % count] ?? 0);
    const now = context.currentTime;
    const voice = new OscillatorNode(context, { type: score.voice, frequency: hertz(note) });
    const envelope = new GainNode(context, { gain: 0 });
    const isHarsh = score.voice === "square" || score.voice === "sawtooth";
    envelope.gain.setTargetAtTime(isHarsh ? 0.04 : 0.1, now, 0.015).setTargetAtTime(0, now + 0.12, 0.45);
    voice.connect(envelope).connect(this.echo);
    envelope.connect(this.tone);
    voice.start();
    voice.stop(now + 3);
  }
}
