// Writes the game's fonts, with every letter that they came with, and without their hinting and optional forms.
import { basename, join } from "node:path";
import subsetFont from "subset-font";

const WEB = join(import.meta.dir, "../../packages/web");

const SOURCES = [
  "@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-500-normal.woff2",
  "@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-700-normal.woff2",
  "@fontsource/big-shoulders-display/files/big-shoulders-display-latin-800-normal.woff2",
];

/** Those that a browser applies unasked. */
const FEATURES = ["calt", "ccmp", "clig", "kern", "liga", "locl", "mark", "mkmk", "rlig"];

/** The sources' Latin range ends among the mathematical signs. */
const LETTERS = String.fromCodePoint(...Array(0x2300).keys());

for (const source of SOURCES) {
  const whole = Buffer.from(await Bun.file(Bun.resolveSync(source, WEB)).arrayBuffer());
  const lean = await subsetFont(whole, LETTERS, { targetFormat: "woff2", noHinting: true, keepFeatures: FEATURES });
  await Bun.write(join(WEB, "src/fonts", basename(source)), lean);
  console.log(`${basename(source)}: ${whole.length} to ${lean.length} bytes`);
}
