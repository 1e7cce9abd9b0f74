import type { Guise } from "./guise";
import { ASH } from "./masks/ash";
import { BRINE } from "./masks/brine";
import { CELLULOID } from "./masks/celluloid";
import { FEATHERS } from "./masks/feathers";
import { FOG } from "./masks/fog";
import { FROST } from "./masks/frost";
import { GLASS } from "./masks/glass";
import { GILDED } from "./masks/gold";
import { INK } from "./masks/ink";
import { LACE } from "./masks/lace";
import { MOULD } from "./masks/mould";
import { SHELL } from "./masks/shell";
import { STONE } from "./masks/stone";

/** Every Mask, by the last word of its name. */
export const GUISES: Record<string, Guise> = {
  ash: ASH,
  feathers: FEATHERS,
  stone: STONE,
  frost: FROST,
  fog: FOG,
  mould: MOULD,
  shell: SHELL,
  brine: BRINE,
  glass: GLASS,
  celluloid: CELLULOID,
  ink: INK,
  lace: LACE,
  gold: GILDED,
};
