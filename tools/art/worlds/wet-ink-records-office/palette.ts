import { rgb } from "../../engine";

/** Greyer than the office looks: the grade leaves warm colours alone, so these stops act mostly on the ink. */
export const RECORDS = [0x080506, 0x241c22, 0x54505e, 0x9c9490, 0xe8d8b4, 0xfffaee].map((hex) => rgb(hex));
export const INK = 0x0c50e8;
export const MANILA = 0xe0c488;
export const PAPER = 0xf0e4c4;
export const TOBACCO = 0x664c30;
export const DAYLIGHT = 0xffe6b8;
