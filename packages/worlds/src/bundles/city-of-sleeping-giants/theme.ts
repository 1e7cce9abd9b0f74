import type { VisualThemeSource } from "../../schema/theme.ts";

/** Violet-cyan city light, invaded by emerald veins and bone-white movement. */
export const theme: VisualThemeSource = {
  worldId: "city-of-sleeping-giants",
  intrusionHue: "#9d6cff",
  doorGlowTint: "#9d6cff",
  colors: {
    night: "#120c24",
    danger: "#ff85c8",
    destruction: "#ff6aa8",
    retreat: "#7fe9ff",
    progress: "#4cf0a4",
    target: "#f2ead8",
  },
  weather: { color: "#6cf5b8", count: 50, size: 4, heading: 12, seconds: 24 },
  music: { root: 38, scale: [0, 1, 5, 7, 8, 12], tempo: 42, voice: "triangle" },
  backdropKey: "city-of-sleeping-giants-bg",
  overlayKey: "city-of-sleeping-giants-overlay",
  cardfrontKey: "city-of-sleeping-giants-cardfront",
};
