import type { VisualThemeSource } from "../../schema/theme.ts";

/** Blue-white cold against sodium-amber garage light. */
export const theme: VisualThemeSource = {
  worldId: "whiteout-parking-garage",
  intrusionHue: "#bfe9ff",
  doorGlowTint: "#bfe9ff",
  colors: {
    night: "#0a121d",
    danger: "#ffa040",
    destruction: "#ff7a2e",
    retreat: "#8fb4d6",
    progress: "#8fe3b4",
    target: "#e4f6ff",
  },
  weather: { color: "#eaf6ff", count: 90, size: 3.5, heading: 232, seconds: 6 },
  music: { root: 45, scale: [0, 2, 3, 7, 12, 14, 19], tempo: 58, voice: "sine" },
  backdropKey: "whiteout-parking-garage-bg",
  overlayKey: "whiteout-parking-garage-overlay",
  cardfrontKey: "whiteout-parking-garage-cardfront",
};
