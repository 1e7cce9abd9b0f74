import { type Catalog, INSET, traced } from "../../artwork";
import { cutOut } from "./cut-out";
import { GUISES } from "./guises";
import { portrait } from "./portrait";

export const WALKER_CATALOG: Catalog = Object.fromEntries(
  Object.entries(GUISES).flatMap(([name, guise]) => [
    [`journey/walker/${name}`, cutOut(guise)],
    [`journey/insets/journey-inset-${name}`, traced(INSET, () => portrait(guise))],
  ]),
);
