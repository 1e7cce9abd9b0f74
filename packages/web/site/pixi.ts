/** All that the renderer takes from Pixi. The build fails if it imports anything else. */
const USED = [
  "autoDetectRenderer",
  "CanvasSource",
  "Container",
  "executeInstructions",
  "Sprite",
  "Texture",
  "Ticker",
  "updateTransformAndChildren",
];

/** What Pixi installs whether or not it is used, by the file that lists it. The table has only sprites of canvases. */
const LEFT_OUT: Readonly<Record<string, readonly string[]>> = {
  "rendering/init": ["AlphaMask", "ColorMask", "StencilMask", "VideoSource", "ImageSource", "BufferImageSource"],
  "system/SharedSystems": [
    ...["AlphaMaskPipe", "StencilMaskPipe", "CustomRenderPipe", "ExtractSystem", "GenerateTextureSystem"],
    ...["HelloSystem", "RendererInitHook", "TextureGCSystem", "RenderableGCSystem"],
  ],
  "gl/WebGLRenderer": ["GlMeshAdaptor", "GlGraphicsAdaptor", "GlBackBufferSystem"],
  "canvas/CanvasRenderer": ["AlphaMaskPipe", "CanvasStencilMaskPipe", "CustomRenderPipe", "CanvasGraphicsAdaptor"],
};

/** Pixi's parts for WebGPU and for particles, which other parts name, but the table never calls. */
const EMPTIED: Readonly<Record<string, string>> = {
  "gpu/GpuUboSystem": "export class GpuUboSystem {}",
  "shared/ParticleBuffer": "export class ParticleBuffer {}",
  "particle/generateParticleUpdatePolyfill": "export function generateParticleUpdatePolyfill() {}",
  "shader/GpuProgram": "export class GpuProgram { static from() {} }",
};

function fileOfPixi(path: string): RegExp {
  return new RegExp(`pixi\\.js/.*/${path}\\.mjs$`.replaceAll("/", "[\\\\/]"));
}

/** Takes out the import of `name`, and its place in a list. */
function without(source: string, name: string): string {
  const rest = source.replace(new RegExp(`^import { ${name} } .*`, "m"), "");
  if (rest === source) throw new Error(`Pixi no longer imports ${name} where site/pixi.ts leaves it out`);
  return rest.replace(new RegExp(`\\b${name}\\b,?`), "");
}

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
    for (const [file, names] of Object.entries(LEFT_OUT))
      build.onLoad({ filter: fileOfPixi(file) }, async ({ path }) => ({
        contents: names.reduce(without, await Bun.file(path).text()),
        loader: "js",
      }));
    for (const [file, contents] of Object.entries(EMPTIED))
      build.onLoad({ filter: fileOfPixi(file) }, () => ({ contents, loader: "js" }));
  },
};
