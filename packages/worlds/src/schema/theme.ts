import { pictureField } from "@walkers-wake/engine";
import * as z from "zod";
import { OF_FIELDS } from "../messages/fields.ts";
import { worldIdField } from "./fields.ts";

const color = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^#[\da-f]{6}$/, OF_FIELDS.colour);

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
  /** What drifts through the air. There is more of it as the danger rises. */
  weather: z
    .strictObject({
      color: color.default("#d8d0c0"),
      /** How many motes there are at the height of the danger. */
      count: z.int().min(0).max(120).default(30),
      /** In pixels. */
      size: z.number().min(1).max(12).default(3),
      /** The way that they travel, in degrees clockwise from straight up. */
      heading: z.number().min(0).max(360).default(170),
      /** How long one takes to cross the table. */
      seconds: z.number().min(1).max(60).default(20),
    })
    .prefault({}),
  /** A drone, with notes of a scale over it. They come faster and brighter as the danger rises. */
  music: z
    .strictObject({
      /** The drone's MIDI note. */
      root: z.int().min(24).max(60).default(43),
      /** Semitones above the root. */
      scale: z.array(z.int().min(0).max(24)).min(1).max(12).default([0, 3, 5, 7, 10]),
      /** Beats a minute. */
      tempo: z.int().min(20).max(160).default(56),
      voice: z.enum(["sine", "triangle", "square", "sawtooth"]).default("triangle"),
    })
    .prefault({}),
  backdropKey: pictureField,
  overlayKey: pictureField,
  cardfrontKey: pictureField,
});

export type VisualThemeSource = z.input<typeof themeSchema>;
export type VisualTheme = Readonly<z.output<typeof themeSchema>>;
