import type { VisualThemeSource } from "../../schema/theme.ts";

/** Grey-green sea fog, cut by lamp yellow and the red of a channel marker. */
export const theme: VisualThemeSource = {
  worldId: "fog-ferry-terminal",
  intrusionHue: "#a9c4ad",
  doorGlowTint: "#ffe9a8",
  colors: {
    night: "#0a1411",
    danger: "#ffc247",
    destruction: "#ff6a4d",
    retreat: "#9dbfb2",
    progress: "#7fe8c8",
    target: "#fff4cf",
  },
  weather: { color: "#b9d0bc", count: 70, size: 9, heading: 86, seconds: 38 },
  music: { root: 34, scale: [0, 5, 7, 10, 12, 17, 19], tempo: 34, voice: "triangle" },
  backdropKey: "fog-ferry-terminal-bg",
  overlayKey: "fog-ferry-terminal-overlay",
  cardfrontKey: "fog-ferry-terminal-cardfront",
};
