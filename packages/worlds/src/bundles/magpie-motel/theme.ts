import type { VisualThemeSource } from "../../schema/theme.ts";

/** Red neon and stolen gold, under the green-blue sheen of a magpie's wing. */
export const theme: VisualThemeSource = {
  worldId: "magpie-motel",
  intrusionHue: "#1fc8b4",
  doorGlowTint: "#ffd36b",
  colors: {
    night: "#071316",
    danger: "#ff7d6b",
    destruction: "#ff5c5c",
    retreat: "#7db8ff",
    progress: "#5fe8cc",
    target: "#ffe3a0",
  },
  weather: { color: "#ffd36b", count: 36, size: 3, heading: 160, seconds: 18 },
  music: { root: 48, scale: [0, 2, 3, 4, 7, 9, 12, 16], tempo: 76, voice: "triangle" },
  backdropKey: "magpie-motel-bg",
  overlayKey: "magpie-motel-overlay",
  cardfrontKey: "magpie-motel-cardfront",
};
