import type { Lens } from "./camera";
import type { Lighting } from "./lighting";
import { add, length, smooth, sub, type Vec } from "./math";
import { random } from "./noise";
import type { Picture } from "./picture";
import type { Motes } from "./scene";

/** Draws streaked particles that catch the scene's lights and hide behind its parts. */
export function drawMotes(
  picture: Picture,
  depth: Float32Array,
  motes: Motes,
  eye: Vec,
  lens: Lens,
  lighting: Lighting,
): void {
  const { width, height } = picture,
    next = random(motes.count);
  for (let i = 0; i < motes.count; i++) {
    const distance = motes.near + (motes.far - motes.near) * Math.sqrt(next());
    const head = add(eye, lens.ray(next(-0.1, 1.1) * width, next(-0.1, 1.1) * height), distance);
    const drift = add(motes.streak, [next(-1, 1), next(-1, 1), 0], length(motes.streak) * 0.22);
    const [x0, y0] = lens.project(head),
      [x1, y1] = lens.project(add(head, drift, next(0.3, 1.3)));
    const radius = (motes.size * next(0.4, 1.2) * lens.focal) / length(sub(head, eye)),
      reach = radius + 1;
    const color = add(motes.glow, lighting.onMote(head), 0.25),
      opacity = next(0.15, 0.9) * Math.min(1, radius, 2.5 / radius);
    const span = (x1 - x0) ** 2 + (y1 - y0) ** 2 + 1e-6;
    for (let y = Math.max(0, (Math.min(y0, y1) - reach) | 0); y < Math.min(height, Math.max(y0, y1) + reach); y++)
      for (let x = Math.max(0, (Math.min(x0, x1) - reach) | 0); x < Math.min(width, Math.max(x0, x1) + reach); x++) {
        if (depth[y * width + x] < distance) continue;
        const t = Math.min(1, Math.max(0, ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / span));
        const cover = smooth(reach, 0, Math.hypot(x - x0 - (x1 - x0) * t, y - y0 - (y1 - y0) * t)) * (0.2 + 0.8 * t);
        if (cover) picture.set(x, y, add(picture.get(x, y), color, cover * opacity));
      }
  }
}
