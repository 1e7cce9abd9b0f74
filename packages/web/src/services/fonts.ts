import textRegular from "../fonts/barlow-semi-condensed-latin-500-normal.woff2";
import textBold from "../fonts/barlow-semi-condensed-latin-700-normal.woff2";
import display from "../fonts/big-shoulders-display-latin-800-normal.woff2";

const FACES = [
  ["Big Shoulders Display", "800", display],
  ["Barlow Semi Condensed", "500", textRegular],
  ["Barlow Semi Condensed", "700", textBold],
] as const;

/** A canvas does not wait for a font, so the table waits for this. If one fails, play goes on in a system font. */
export const fontsLoaded: Promise<unknown> = Promise.allSettled(
  FACES.map(([family, weight, url]) => {
    const face = new FontFace(family, `url(${url})`, { weight, display: "swap" });
    document.fonts.add(face);
    return face.load();
  }),
);
