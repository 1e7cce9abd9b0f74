import { rgb } from "../../recipe";

export const AQUARIUM = [0x01031c, 0x06168a, 0x0c4ce0, 0x18b8f4, 0xa8f8ff, 0xffffff].map((hex) => rgb(hex));
export const ULTRAMARINE = 0x0a1ea8;
export const CYAN = 0x30dcff;
/** The one accent: whatever is alive, or made to keep you so. */
export const CORAL = 0xff6a30;
