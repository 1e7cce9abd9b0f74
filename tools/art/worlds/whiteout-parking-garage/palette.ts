import { rgb } from "../../engine";

export const WHITEOUT = [0x04070d, 0x142435, 0x38586f, 0x7ba3bd, 0xbfe9ff, 0xffffff].map((hex) => rgb(hex));
export const SODIUM = 0xffa245;
export const ICE = 0xbfe9ff;
export const SNOW = rgb(0xe4f1fb);
/** The fill light of every scene in the garage. */
export const DUSK = 0x5c86b4;
