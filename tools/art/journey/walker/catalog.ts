import { type Catalog, INSET, traced } from "../../artwork";
import { cutOut } from "./cut-out";
import { GUISES } from "./guises";
import { portrait } from "./portrait";

export const WALKER_CATALOG: Catalog = Object.fromEntries(
  Object.entries(GUISES).flatMap(([name, guise], i) => [
    [`journey/walker/mask-of-${name}`, cutOut(guise)],
    [`journey/insets/journey-inset-mask-of-${name}`, traced(INSET, () => portrait(guise, i % 2 ? 10 : -14))],
  ]),
);
