import type { VisualThemeSource } from "../../schema/theme.ts";

/** Fluorescent mint and enamel, overgrown in magenta and acid green. */
export const theme: VisualThemeSource = {
  worldId: "laundromat-in-bloom",
  intrusionHue: "#ff4fc3",
  doorGlowTint: "#c8ff4a",
  colors: {
    night: "#071512",
    danger: "#ff70cd",
    destruction: "#ff7a6b",
    retreat: "#8fe0d0",
    progress: "#c8ff4a",
    target: "#effff4",
  },
  weather: { color: "#d6ff6e", count: 80, size: 5, heading: 62, seconds: 32 },
  music: { root: 47, scale: [0, 4, 6, 7, 11, 14, 18], tempo: 76, voice: "triangle" },
  backdropKey: "laundromat-in-bloom-bg",
  overlayKey: "laundromat-in-bloom-overlay",
  cardfrontKey: "laundromat-in-bloom-cardfront",
};
