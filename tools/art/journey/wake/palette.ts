import { rgb } from "../../engine";

/** Oxblood, dust rose and bone. */
export const WAKE = [0x070205, 0x260a18, 0x642238, 0xb86a70, 0xf6d2c0, 0xfffaf4].map((hex) => rgb(hex));
/** The light that comes through wherever the Walker has trodden. */
export const TEAR = 0xffd6c8;
export const DUSTROSE = 0xd8607a;
