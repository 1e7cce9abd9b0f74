import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Catalog, INSET, traced } from "../../artwork";
import { cutOut } from "./cut-out";
import { GUISE_FILES, GUISES } from "./guises";
import { portrait } from "./portrait";

const PACKAGES = join(import.meta.dir, "../../../../worlds");

/** The common Mask is the Journey's. Any other goes to the world whose folder it is drawn in, a package or a bundle. */
function pathsOf(name: string): [figure: string, portrait: string] {
  const folder = dirname(GUISE_FILES.get(name) ?? "");
  if (folder === import.meta.dir) return [`journey/walker/${name}`, `journey/insets/journey-inset-${name}`];
  const id = basename(folder);
  const home = existsSync(join(PACKAGES, id)) ? `worlds/${id}` : `themes/${id}`;
  return [`${home}/mask/figure`, `${home}/mask/portrait`];
}

export const WALKER_CATALOG: Catalog = Object.fromEntries(
  Object.entries(GUISES).flatMap(([name, guise]) => {
    const [figure, inset] = pathsOf(name);
    return [
      [figure, cutOut(guise)],
      [inset, traced(INSET, () => portrait(guise))],
    ];
  }),
);
