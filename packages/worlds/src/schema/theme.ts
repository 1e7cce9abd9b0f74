import * as z from "zod";
import { copyField, worldIdField } from "./fields.ts";

const color = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^#[\da-f]{6}$/, 'A colour is written like "#bfe9ff"');
const assetKey = copyField(100);

export const themeSchema = z.strictObject({
  worldId: worldIdField,
  /** The colour of the disaster. */
  intrusionHue: color,
  doorGlowTint: color,
  colors: z.strictObject({
    /** The darkest tone, behind cards and text. */
    night: color,
    /** Hazards' frames and costs, and End turn. */
    danger: color,
    destruction: color,
    /** Returning, exiling and discarding. */
    retreat: color,
    progress: color,
    /** The glow on a legal target. */
    target: color,
  }),
  backdropKey: assetKey,
  overlayKey: assetKey,
  cardfrontKey: assetKey,
});

export type VisualThemeSource = z.input<typeof themeSchema>;
export type VisualTheme = Readonly<z.output<typeof themeSchema>>;
