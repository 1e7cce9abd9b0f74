import type { Catalog } from "../../artwork";
import { cutOut } from "./cut-out";
import { GUISES } from "./guises";

export const WALKER_CATALOG: Catalog = Object.fromEntries(
  Object.entries(GUISES).map(([name, guise]) => [`journey/walker/mask-of-${name}`, cutOut(guise)]),
);
