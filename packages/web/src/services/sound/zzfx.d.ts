declare module "zzfx" {
  export const ZZFX: {
    sampleRate: number;
    /** An undefined parameter takes its default. */
    buildSamples(...parameters: (number | undefined)[]): number[];
  };
}
