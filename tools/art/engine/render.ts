import { createLens } from "./camera";
import { createLighting, shade } from "./lighting";
import { add, clamp, dot, length, mix, scale, smooth, sub, type Vec } from "./math";
import { drawMotes } from "./motes";
import { denoise, Picture } from "./picture";
import type { Scene } from "./scene";
import { createTracer, FAR } from "./tracer";

/** Beams are traced at one pixel in this many each way. */
const AIR_STEP = 3;

/** Traces a scene to linear, unclamped light. `coverage` is set to 255 wherever a part hides the sky. */
export function render(scene: Scene, width: number, height: number, coverage?: Uint8Array): Picture {
  const tracer = createTracer(scene.parts),
    lighting = createLighting(scene, tracer);
  const lens = createLens(scene.camera, width, height),
    eye = scene.camera.at;
  const layer = (): Picture => new Picture(width, height);
  const colors = layer(),
    glows = layer(),
    normals = layer(),
    light = layer(),
    mirrored = layer();
  const depth = new Float32Array(width * height).fill(FAR),
    shine = new Float32Array(width * height);

  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const view = lens.ray(x, y),
        hit = tracer.hit(eye, view);
      if (!hit) continue;
      const { color, glow, gloss } = hit.surface;
      depth[y * width + x] = hit.distance;
      if (coverage) coverage[y * width + x] = 255;
      colors.set(x, y, color);
      normals.set(x, y, hit.normal);
      light.set(x, y, lighting.onSurface(hit));
      if (glow) glows.set(x, y, glow);
      if (!gloss) continue;
      shine[y * width + x] = gloss * (0.12 + 0.88 * clamp(1 + dot(view, hit.normal)) ** 3);
      mirrored.set(x, y, lighting.reflected(hit, view));
    }

  const airWidth = Math.ceil(width / AIR_STEP),
    airHeight = Math.ceil(height / AIR_STEP);
  const airDepth = new Float32Array(airWidth * airHeight);
  const noisyAir = new Picture(airWidth, airHeight).fill((x, y) => {
    const distance = depth[(y * width + x) * AIR_STEP];
    airDepth[y * airWidth + x] = distance;
    return lighting.inAir(eye, lens.ray(x * AIR_STEP, y * AIR_STEP), distance, x, y);
  });
  const air = denoise(noisyAir, airDepth, [1, 1, 2]);
  /** Takes the nearby air sample closest in depth, which keeps silhouettes crisp. */
  function airAt(x: number, y: number, distance: number): Vec {
    let sum: Vec = [0, 0, 0],
      total = 0;
    for (let corner = 0; corner < 4; corner++) {
      const u = Math.min(airWidth - 1, ((x / AIR_STEP) | 0) + (corner & 1)),
        v = Math.min(airHeight - 1, ((y / AIR_STEP) | 0) + (corner >> 1));
      const weight = 1 / (0.02 + Math.abs(airDepth[v * airWidth + u] / distance - 1)) ** 2;
      sum = add(sum, air.get(u, v), weight);
      total += weight;
    }
    return scale(sum, 1 / total);
  }

  const cleanLight = denoise(light, depth, [1, 2, 3], normals),
    cleanMirror = denoise(mirrored, depth, width > 1000 ? [1, 3, 5] : [1, 2], normals);
  const picture = layer().fill((x, y) => {
    const i = y * width + x,
      view = lens.ray(x, y);
    if (depth[i] === FAR) return add(lighting.sky(view), airAt(x, y, FAR));
    const lit = shade({ surface: { color: colors.get(x, y), glow: glows.get(x, y) } }, cleanLight.get(x, y));
    return add(lighting.fogged(mix(lit, cleanMirror.get(x, y), shine[i]), eye, view, depth[i]), airAt(x, y, depth[i]));
  });

  if (scene.camera.blur) {
    const focus = length(sub(scene.camera.aim, eye)),
      soft = picture.blurred(scene.camera.blur * height);
    picture.fill((x, y) =>
      mix(picture.get(x, y), soft.get(x, y), smooth(focus * 1.3, focus * 2.6, depth[y * width + x])),
    );
  }
  for (const motes of scene.motes ?? []) drawMotes(picture, depth, motes, eye, lens, lighting);
  return picture;
}
