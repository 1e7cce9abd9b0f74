import { rgb } from "../../engine";

export const MIRRORS = [0x0a0208, 0x2e0722, 0x7a0f56, 0xb85c98, 0xdcd8e4, 0xffffff].map((hex) => rgb(hex));
export const MAGENTA = 0xff1f9c;
export const PLUM = 0x5a0c44;
/** The bulbs, and the one accent. */
export const ACID = 0xeaff2a;
export const SILVER = 0xd4e6f0;
