import { transform } from "lightningcss";
import { FLOOR } from "./floor.ts";

/** Lightning CSS takes a version as one number, with a byte for each part. */
function packed(version: string): number {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return (major << 16) | (minor << 8);
}

const targets = {
  chrome: packed(FLOOR.chrome),
  firefox: packed(FLOOR.firefox),
  safari: packed(FLOOR.safari),
  ios_saf: packed(FLOOR.safari_ios),
};

/** A style sheet with the vendor prefixes, and in the syntax, that the oldest browsers need. */
export function forOldestBrowsers(css: string): string {
  return transform({ filename: "styles.css", code: Buffer.from(css), minify: true, targets }).code.toString();
}
