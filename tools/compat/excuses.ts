import type { Use } from "./site.ts";
import { nameOf } from "./support.ts";

const GUARDED = "The library looks for it before it uses it.";
const NAMESAKE = "It is the library's own member of that name.";
const UNREACHED = "It is in the library's video or WebGPU, which the game does not use.";
const FINISH = "A browser that lacks it ignores it, and only the finish differs.";

/** The too new features that a library or a source may name, each by the last part of its path, and why. */
export const EXCUSES: readonly (readonly [source: string, why: string, ...names: string[]])[] = [
  ["core-js", GUARDED, "groupBy", "fromBase64", "toBase64"],
  ["preact", GUARDED, "moveBefore"],
  ["zod", GUARDED, "captureStackTrace", "stackTraceLimit", "canParse_static"],
  ["zod", NAMESAKE, "contentEncoding"],
  ["@zip.js/zip.js", GUARDED, "asyncDispose"],
  ["@zip.js/zip.js", NAMESAKE, "max-size"],
  ["uplot", FINISH, "movementX", "movementY"],
  ["@codemirror/view", GUARDED, "editContext", "EditContext", "getComposedRanges"],
  ["@codemirror/view", FINISH, "overflow-anchor", "user-select"],
  ["@codemirror/language", GUARDED, "requestIdleCallback", "cancelIdleCallback", "scheduling"],
  ["@codemirror/language", NAMESAKE, "closedBy"],
  ["@codemirror/commands", GUARDED, "Segmenter"],
  ["@codemirror/commands", NAMESAKE, "closedBy"],
  ["@lezer/common", NAMESAKE, "closedBy", "isError"],
  ["colord", NAMESAKE, "toHex"],
  ["pixi.js", NAMESAKE, "toArray", "reset", "copyTo", "toHex"],
  ["pixi.js", UNREACHED, "gpu"],
  ["renderer-pixi/src/canvases.ts", FINISH, "imageSmoothingQuality"],
  // Text is measured with the same settings as it is written with, so it fits either way.
  ["renderer-pixi/src/paint/brush.ts", FINISH, "letterSpacing", "wordSpacing", "textRendering"],
  ["workshop/src/share/share-dialog.tsx", "Its button is shown only where the browser has it.", "share"],
  // iOS has no cursor.
  ["styles", FINISH, "pointer", "default", "help", "scrollbar-color"],
];

export function isExcused({ source, feature }: Use): boolean {
  return EXCUSES.some(([excused, , ...names]) => excused === source && names.includes(nameOf(feature)));
}

/** Whether core-js has the feature, by the names of the modules that `polyfills.ts` imports. */
export function isPolyfilled({ feature, file }: Use, polyfills: string): boolean {
  const [, path] = feature.split("javascript.builtins.");
  const module = path?.replace(/([a-z\d])([A-Z])/g, "$1-$2").toLowerCase();
  // The service worker goes without them.
  return file !== "sw.js" && polyfills.includes(`import "core-js/modules/es.${module}.js"`);
}
