import type { SeenEvent } from "@walkers-wake/engine";
import { settings, watchSettings } from "../settings.ts";
import { cueOf } from "./cues.ts";
import { Effects } from "./effects.ts";
import { Music, type Score } from "./music.ts";

/** The sound of the page: effects and music, each at its own volume, and silent in a hidden tab. */
export class Mixer {
  private readonly musicOutput: GainNode;
  private readonly effectsOutput: GainNode;
  private readonly effects: Effects;
  private music: Music | null = null;

  constructor(private readonly context: AudioContext) {
    this.musicOutput = new GainNode(context);
    this.effectsOutput = new GainNode(context);
    this.effects = new Effects(this.effectsOutput);
    const limiter = new DynamicsCompressorNode(this.context);
    limiter.connect(this.context.destination);
    for (const output of [this.musicOutput, this.effectsOutput]) output.connect(limiter);
    watchSettings(() => this.adjust());
    document.addEventListener("visibilitychange", () => this.adjust());
    this.adjust();
  }

  /** Some browsers start sound only from inside an input's handler, so this is called on each. */
  wake(): void {
    if (this.context.state !== "running") this.adjust();
  }

  private adjust(): void {
    // Loudness is heard roughly as the square root of gain.
    this.musicOutput.gain.value = (settings.music / 100) ** 2;
    this.effectsOutput.gain.value = (settings.effects / 100) ** 2;
    if (document.hidden || settings.music + settings.effects === 0) this.context.suspend();
    else this.context.resume();
  }

  play(event: SeenEvent): void {
    if (settings.effects > 0 && !document.hidden) this.effects.play(cueOf(event));
  }

  setMusic(score: Score | null, danger: number): void {
    if (score !== (this.music?.score ?? null)) {
      this.music?.stop();
      this.music = score && new Music(this.musicOutput, score);
    }
    this.music?.setDanger(danger);
  }
}
