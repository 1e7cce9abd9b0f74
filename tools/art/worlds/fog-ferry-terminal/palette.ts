import { rgb } from "../../engine";

export const SEA_FOG = [0x030706, 0x11201b, 0x364f43, 0x7a9680, 0xc3d6b8, 0xfffdf0].map((hex) => rgb(hex));
export const LAMP = 0xffb648;
export const BEAM = 0xfff0bc;
export const FOG = 0xa9c4ad;
/** The red of a port-hand marker. */
export const PORT = 0xff3d24;
/** The fill light of every scene in the terminal. */
export const MURK = 0x7fa08c;
