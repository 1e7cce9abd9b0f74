import textRegular from "../fonts/barlow-semi-condensed-500-common.woff2";
import textRegularRare from "../fonts/barlow-semi-condensed-500-rare.woff2";
import textBold from "../fonts/barlow-semi-condensed-700-common.woff2";
import textBoldRare from "../fonts/barlow-semi-condensed-700-rare.woff2";
import display from "../fonts/big-shoulders-display-800-common.woff2";
import displayRare from "../fonts/big-shoulders-display-800-rare.woff2";
import { LETTERS } from "./letters.ts";

const FACES = [
  ["Big Shoulders Display", "800", { common: display, rare: displayRare }],
  ["Barlow Semi Condensed", "500", { common: textRegular, rare: textRegularRare }],
  ["Barlow Semi Condensed", "700", { common: textBold, rare: textBoldRare }],
] as const;

/** The page fetches a face by itself when it has a letter to show in it. Gives a function that fetches them now. */
function addFaces(part: keyof typeof LETTERS): () => Promise<unknown> {
  const unicodeRange = LETTERS[part].map((ends) => `U+${ends.map((code) => code.toString(16)).join("-")}`).join();
  const faces = FACES.map(([family, weight, urls]) => {
    const face = new FontFace(family, `url(${urls[part]})`, { weight, unicodeRange, display: "swap" });
    document.fonts.add(face);
    return face;
  });
  return () => Promise.allSettled(faces.map((face) => face.load()));
}

/** A canvas does not wait for a font, so the table waits for this. If one fails, play goes on in a system font. */
export const fontsLoaded = addFaces("common")();

export const loadRareLetters = addFaces("rare");
