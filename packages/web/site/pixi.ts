/** All that the renderer takes from Pixi. The build fails if it imports anything else. */
const USED = ["autoDetectRenderer", "CanvasSource", "Container", "Sprite", "Texture", "Ticker"];

const NO_MASKS = `export class CanvasStencilMaskPipe {
  static extension = { type: ["canvas-pipes"], name: "stencilMask" };
  push() { throw new Error("Masks are left out of the site, in site/pixi.ts"); }
}`;

/**
 * Pixi's index reaches its loaders, filters and vector graphics, and the bundler then puts them in the table's script.
 * The package has no other way in, so the index is cut down to what is used.
 */
export const LEAN_PIXI: Bun.BunPlugin = {
  name: "lean Pixi",
  setup(build) {
    build.onLoad({ filter: /pixi\.js[\\/]lib[\\/]index\.mjs$/ }, async ({ path }) => {
      const wanted = new RegExp(`^export {.*\\b(${USED.join("|")})\\b.*} from|^import './rendering/init`);
      const lines = (await Bun.file(path).text()).split("\n");
      return { contents: lines.filter((line) => wanted.test(line)).join("\n"), loader: "js" };
    });
    // The canvas renderer brings all of the vector graphics for the sake of masks, and the table has none.
    build.onLoad({ filter: /pixi\.js[\\/].*CanvasStencilMaskPipe\.mjs$/ }, () => ({
      contents: NO_MASKS,
      loader: "js",
    }));
  },
};
