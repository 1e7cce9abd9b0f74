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
  backdropKey: "whiteout-parking-garage-bg",
  overlayKey: "whiteout-parking-garage-overlay",
  cardfrontKey: "whiteout-parking-garage-cardfront",
};
