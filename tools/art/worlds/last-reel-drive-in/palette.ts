import { rgb } from "../../engine";

/** Black-and-white stock: no stop has a hue. */
export const SILVER_SCREEN = [0x030303, 0x1b1b1c, 0x48484a, 0x8e8e90, 0xdadadb, 0xffffff].map((hex) => rgb(hex));
export const TAIL_LIGHT = 0xff1a14;
export const BEAM = 0xf4f4f4;
