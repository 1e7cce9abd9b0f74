declare module "zzfx" {
  export const ZZFX: {
    readonly audioContext: AudioContext;
    readonly sampleRate: number;
    /** An undefined parameter takes its default. */
    buildSamples(...parameters: (number | undefined)[]): number[];
  };
}
