import { rgb } from "../../recipe";

export const WEDDING = [0x1c0a14, 0x54243c, 0xb0607c, 0xf0b0b8, 0xffe6d0, 0xfffcf4].map((hex) => rgb(hex));
export const BLUSH = 0xffa8c0;
export const ROSE = 0xe8487c;
export const CHAMPAGNE = 0xffd898;
export const CREAM = 0xfff4e4;
/** The one colour that is not a sweet's. */
export const LEAF = 0x62c838;
