import { mix, type Parts, rgb, type Surface, type Vec } from "../../engine";

/** The joints of the arm on the +X side. */
export interface Arm {
  elbow: Vec;
  wrist: Vec;
  /** Degrees that the fingers point at, anticlockwise from +X. */
  reach: number;
}

/** One Mask, and what it makes of the Walker. The looming Walker fills a frame 8 wide and 5 tall, about the origin. */
export interface Guise {
  /** The colour of the light behind it, and of the smoke round it. */
  hue: number;
  eyes: number;
  palette: readonly Vec[];
  arm: Arm;
  /** The mask alone: 1.2 tall, about the origin, facing -Z. */
  face(): Parts;
  /** What grows on the hat, in the head's own space. */
  crest(): Parts;
  /** What spreads from the +X side of the body. Each side has its own `seed`. */
  matter(side: number, seed: number): Parts;
  /** What creeps over the coat's `cloth`. */
  stain?(cloth: Surface, point: Vec, normal: Vec): Surface;
  /** How thick the smoke is, from 0 to 1. */
  smoke: number;
  /** Degrees off square that its portrait is taken from. */
  yaw: number;
}

export const SHOULDER: Vec = [1.05, 0.72, 0.2];

/** The point on the `side` (1 or -1) of the body that mirrors one on the +X side. */
export const sided = (side: number, [x, y, z]: Vec): Vec => [x * side, y, z];

/** A point along an arm: 0 at the shoulder, 0.5 at the elbow, 1 at the wrist. */
export const alongArm = ({ elbow, wrist }: Arm, side: number, t: number): Vec =>
  sided(side, t < 0.5 ? mix(SHOULDER, elbow, t * 2) : mix(elbow, wrist, t * 2 - 1));

/** Six stops from black to white, through three of a Mask's own. */
export const tones = (dark: number, middle: number, pale: number): Vec[] =>
  [0x040306, dark, middle, pale, 0xf4eee4, 0xffffff].map((hex) => rgb(hex));
