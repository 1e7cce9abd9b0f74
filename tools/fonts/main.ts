// Writes the game's fonts, each in two files that have every letter between them, without their hinting and optional forms.
import { basename, join } from "node:path";
import subsetFont from "subset-font";
import { LETTERS } from "../../packages/web/src/services/letters.ts";

const WEB = join(import.meta.dir, "../../packages/web");

const SOURCES = [
  "@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-500-normal.woff2",
  "@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-700-normal.woff2",
  "@fontsource/big-shoulders-display/files/big-shoulders-display-latin-800-normal.woff2",
];

/** Those that a browser applies unasked. */
const FEATURES = ["calt", "ccmp", "clig", "kern", "liga", "locl", "mark", "mkmk", "rlig"];

for (const source of SOURCES) {
  const whole = Buffer.from(await Bun.file(Bun.resolveSync(source, WEB)).arrayBuffer());
  for (const [part, ranges] of Object.entries(LETTERS)) {
    const codes = ranges.flatMap(([first, last]) =>
      Array.from({ length: last - first + 1 }, (_, past) => first + past),
    );
    const options = { targetFormat: "woff2", noHinting: true, keepFeatures: FEATURES } as const;
    const lean = await subsetFont(whole, String.fromCodePoint(...codes), options);
    const name = basename(source).replace("-latin", "").replace("normal", part);
    await Bun.write(join(WEB, "src/fonts", name), lean);
    console.log(`${name}: ${lean.length} bytes of ${whole.length}`);
  }
}
