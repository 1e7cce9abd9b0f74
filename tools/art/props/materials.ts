import { matte, rgb } from "../engine";

export const iron = matte(rgb(0x23272d), 0.3);
