import { rgb } from "../../engine";

export const HATCHERY = [0x030807, 0x0c2622, 0x1f5447, 0x6f9a78, 0xffd9a0, 0xfffaf0].map((hex) => rgb(hex));
export const LANTERN = 0xff3d22;
export const AMBER = 0xffa63c;
export const YOLK = 0xffcf6a;
/** The fill light of every scene, and so the colour of its shadows. */
export const JADE = 0x4fae94;
