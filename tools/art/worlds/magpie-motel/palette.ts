import { rgb } from "../../engine";

export const MOTEL = [0x030809, 0x0d2428, 0x24555a, 0x6f9e92, 0xf0dcb0, 0xfffaf0].map((hex) => rgb(hex));
export const NEON = 0xff3b30;
export const GOLD = 0xffc247;
/** The green-blue of a magpie's tail, and of the intrusion. */
export const SHEEN = 0x1fc8b4;
export const LAMP = 0xffcf8f;
/** The fill light of every scene. */
export const TWILIGHT = 0x6aa3b0;
