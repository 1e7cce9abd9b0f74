import { rgb } from "../../engine";

export const GIANTS = [0x06051a, 0x1e1648, 0x484094, 0x8f9ad2, 0xe6e8dc, 0xfffaf0].map((hex) => rgb(hex));
export const EMERALD = 0x1cf590;
export const VIOLET = 0x9d6cff;
export const CYAN = 0x7fe9ff;
/** Violet-pink, the colour of danger. */
export const ROSE = 0xff4fa8;
export const LAMPLIGHT = 0xffc98a;
export const MOONLIGHT = 0xfff0e0;
export const BONE = rgb(0xe8dfcc);
export const MOSS = rgb(0x10b060);
