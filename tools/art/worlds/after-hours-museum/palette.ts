import { rgb } from "../../recipe";

export const MUSEUM = [0x030201, 0x1a1208, 0x5c4014, 0xc89838, 0xf4e6c8, 0xffffff].map((hex) => rgb(hex));
export const GOLD = 0xf0b840;
export const IVORY = 0xf4e6c8;
/** The one accent, and only ever a line or a point: beams, and the eyes of whatever is awake. */
export const LASER = 0xff1428;
