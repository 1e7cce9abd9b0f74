import { expect, test } from "bun:test";
import { join } from "node:path";
import { buildMappedSite, FLOOR } from "@walkers-wake/web/site";
import { parse } from "acorn";
import { forOldestBrowsers } from "../../packages/web/site/styles.ts";
import { EXCUSES, isExcused, isPolyfilled } from "./excuses.ts";
import { checkScript } from "./scripts.ts";
import { findUses } from "./site.ts";
import { checkStyles } from "./styles.ts";
import { lacking, nameOf } from "./support.ts";

const source = (path) => Bun.file(join(import.meta.dir, "../../packages/web/src", path)).text();
const polyfills = await source("services/polyfills.ts");
const features = (findings) => findings.map(({ feature }) => feature);

test("the built scripts and styles use nothing that the oldest browsers lack, and no excuse is idle", async () => {
  const uses = await findUses(await buildMappedSite());
  const faults = uses
    .filter((use) => !isExcused(use) && !isPolyfilled(use, polyfills))
    .map(({ source, feature }) => `${source} uses ${feature}, which is not in ${lacking(feature).join(", ")}`);
  expect([...new Set(faults)], "use something older, or see tools/compat/excuses.ts").toEqual([]);
  const used = new Set(uses.map(({ source, feature }) => `${source} ${nameOf(feature)}`));
  const excused = EXCUSES.flatMap(([source, , ...names]) => names.map((name) => `${source} ${name}`));
  expect(excused.filter((excuse) => !used.has(excuse))).toEqual([]);
}, 120_000);

test.each([
  ["a.toBase64()", "Uint8Array.toBase64"],
  ["Uint8Array.fromBase64(a)", "Uint8Array.fromBase64"],
  ["new Response(a).bytes()", ".bytes"],
  ["a.bytes()", ".bytes"],
  ["Map.groupBy(a,b)", "Map.groupBy"],
  ["Promise.withResolvers()", "Promise.withResolvers"],
  ["AbortSignal.any(a)", "AbortSignal.any_static"],
  ["a.union(b)", "Set.union"],
  ["a.values().map(b)", "Iterator.map"],
  ["a.checkVisibility()", "Element.checkVisibility"],
  ["a?.showPopover()", "HTMLElement.showPopover"],
  ["navigator.userActivation.isActive", "Navigator.userActivation"],
  ["a.reset()", "CanvasRenderingContext2D.reset"],
  ['a.letterSpacing="1px"', "CanvasRenderingContext2D.letterSpacing"],
  ["requestIdleCallback(a)", "Window.requestIdleCallback"],
  ["new globalThis.CloseWatcher", "CloseWatcher"],
  ["new Intl.Segmenter", "Intl.Segmenter"],
  ['h("i",{style:{maskImage:a}})', "mask-image"],
  ['h("i",{style:{color:"light-dark(red,blue)"}})', "light-dark"],
  ['a.style.userSelect="none"', "user-select"],
  ['a.style.setProperty("mask-size",b)', "mask-size"],
  ["/[a--b]/v", "syntax after ES2023"],
  ["{using a=b}", "syntax after ES2023"],
])("the script %s is caught", (code, feature) => {
  expect(features(checkScript(code))).toEqual([expect.stringContaining(feature)]);
});

test.each([
  "a.toSorted().findLast(b).at(-1)",
  "Object.values(a).map(b)",
  "[...a.values()].map(b)",
  "class A{static{}#a=async()=>await this.reset()}",
  "structuredClone(a);new CompressionStream(a);a.roundRect();a.showModal()",
])("the script %s passes", (code) => {
  expect(checkScript(code)).toEqual([]);
});

test.each([
  ["a{user-select:none}", "user-select"],
  ["a{mask-image:url(a)}", "mask-image"],
  ['a:after{content:"x" / ""}', "content.alt_text"],
  ["a{justify-content:safe center}", "justify-content.safe"],
  ["a{text-wrap:balance}", "text-wrap"],
  ["a{--a:light-dark(red,blue)}", "light-dark"],
  ["a{color:rgb(from red r g b)}", "relative_syntax"],
  ["a{height:1lh}", "length.lh"],
  ["a:has(b){top:0}", "selectors.has"],
  ["a{& b{top:0}}", "selectors.nesting"],
  ["@starting-style{a{top:0}}", "starting-style"],
  ["@media (scripting:none){a{top:0}}", "media.scripting"],
])("the style %s is caught", (css, feature) => {
  expect(features(checkStyles(css))).toEqual([expect.stringContaining(feature)]);
});

test("the build's vendor prefixes satisfy the check", () => {
  const css = "a{user-select:none;mask-image:url(a);backdrop-filter:blur(1px)}";
  expect([checkStyles(css).length, checkStyles(forOldestBrowsers(css))]).toEqual([3, []]);
});

test("a polyfill counts in the page, but not in the service worker", () => {
  const allows = (name, file) => isPolyfilled({ feature: `javascript.builtins.${name}`, file }, polyfills);
  expect([allows("Map.groupBy", "a.js"), allows("Map.groupBy", "sw.js"), allows("Object.groupBy", "a.js")]).toEqual([
    true,
    false,
    false,
  ]);
});

test("the start-up script is ES5, and turns away just the browsers below the floor", async () => {
  const script = await source("start-up.js");
  parse(script, { ecmaVersion: 5 });
  const probes = ["api.CompressionStream", "javascript.builtins.Array.toSorted", "css.types.color.color-mix"];
  for (const probe of probes) expect(script).toContain(nameOf(probe));
  const turnedAway = (browsers) => new Set(probes.flatMap((probe) => lacking(probe, [], browsers))).size;
  expect(turnedAway(FLOOR)).toBe(0);
  expect(turnedAway({ chrome: "110", firefox: "114", safari: "16.3", safari_ios: "16.3" })).toBe(4);
});
