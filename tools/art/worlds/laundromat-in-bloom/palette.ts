import { rgb } from "../../engine";

export const LAUNDROMAT = [0x030a09, 0x0d2622, 0x2c5a4e, 0x72b09a, 0xc4f5dc, 0xffffff].map((hex) => rgb(hex));
export const MAGENTA = 0xff2fa8;
export const ACID = 0xb8ff2a;
/** The fluorescent tubes. */
export const MINT = 0xb8ffdf;
/** The fill light of every scene in the laundromat. */
export const DAMP = 0x4f9a88;
