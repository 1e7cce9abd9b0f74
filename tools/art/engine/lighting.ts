import { add, dot, length, mix, radians, scale, smooth, sub, times, unit, type Vec } from "./math";
import { clouds, hash, random } from "./noise";
import type { Scene } from "./scene";
import type { Hit, Tracer } from "./tracer";

const BLACK = scale([0.5, 0.5, 0.5], 0);
/** Light dimmer than this is not worth a shadow ray. */
const FAINT = 0.004;

export interface Lighting {
  sky(direction: Vec): Vec;
  onSurface(hit: Hit, quick?: boolean): Vec;
  reflected(hit: Hit, view: Vec): Vec;
  fogged(color: Vec, from: Vec, direction: Vec, distance: number): Vec;
  inAir(from: Vec, direction: Vec, limit: number, x: number, y: number): Vec;
  onMote(point: Vec): Vec;
}

export function createLighting(scene: Scene, tracer: Tracer): Lighting {
  const { fog, ambient } = scene,
    next = random(1);
  const sky = scene.sky ?? fog.color;
  const lamps = scene.lights.map((light) => ({
    x: light.at[0],
    y: light.at[1],
    z: light.at[2],
    color: scale(light.color, 1),
    size: light.size,
    haze: light.haze ?? 0,
    sun: light.sun ?? false,
    axis: unit(sub(light.aim ?? [0, -1e4, 0], light.at)),
    outer: light.aim ? Math.cos(radians(light.cone ?? 45)) : -3,
    inner: light.aim ? Math.cos(radians((light.cone ?? 45) * 0.6)) : -2,
    power: Math.max(...light.color),
  }));
  type Lamp = (typeof lamps)[number];

  const directions = times(4093, (): Vec => {
    const y = next(-1, 1),
      angle = next(0, 6.283),
      r = Math.sqrt(1 - y * y);
    return [r * Math.cos(angle), y, r * Math.sin(angle)];
  });
  const scatter = (): Vec => directions[(next() * directions.length) | 0];

  // These two run tens of millions of times, so they avoid the vector helpers.
  function falloff(lamp: Lamp, point: Vec): number {
    if (lamp.sun) return 1;
    const x = point[0] - lamp.x,
      y = point[1] - lamp.y,
      z = point[2] - lamp.z,
      squared = x * x + y * y + z * z,
      axis = lamp.axis;
    return (
      smooth(lamp.outer, lamp.inner, (x * axis[0] + y * axis[1] + z * axis[2]) / Math.sqrt(squared)) /
      (squared + lamp.size * lamp.size)
    );
  }
  function shadowed(lamp: Lamp, point: Vec): boolean {
    const jitter = scatter(),
      size = lamp.size;
    const x = lamp.x + jitter[0] * size - point[0],
      y = lamp.y + jitter[1] * size - point[1],
      z = lamp.z + jitter[2] * size - point[2];
    const distance = Math.sqrt(x * x + y * y + z * z);
    return tracer.blocked(point, [x / distance, y / distance, z / distance], distance - size * 2);
  }
  const lifted = (hit: Hit): Vec => add(hit.point, hit.normal, hit.distance * 1e-3 + 1e-4);

  /** Light arriving at a surface. `quick` skips contact shading, for reflections. */
  function onSurface(hit: Hit, quick = false): Vec {
    const point = lifted(hit);
    const open = quick ? 0.6 : tracer.blocked(point, unit(add(hit.normal, scatter(), 0.98)), ambient.reach) ? 0.12 : 1;
    let total = scale(ambient.color, open * (0.7 + 0.3 * hit.normal[1]));
    for (const lamp of lamps) {
      const x = lamp.x - point[0],
        y = lamp.y - point[1],
        z = lamp.z - point[2],
        n = hit.normal;
      const facing = (x * n[0] + y * n[1] + z * n[2]) / Math.sqrt(x * x + y * y + z * z);
      const amount = facing > 0 ? falloff(lamp, point) * Math.sqrt(facing) : 0;
      if (amount > 0 && (amount * lamp.power < FAINT * 3 || !shadowed(lamp, point)))
        total = add(total, lamp.color, amount);
    }
    return total;
  }

  function fogged(color: Vec, from: Vec, direction: Vec, distance: number): Vec {
    let thickness = distance / fog.depth;
    if (fog.height) {
      const rise = (direction[1] * distance) / fog.height + 1e-6,
        end = add(from, direction, distance);
      const banks = 0.3 + 1.4 * clouds(end[0] / fog.height / 3, end[1] / fog.height, end[2] / fog.height / 3, 3);
      thickness *= (Math.exp(-from[1] / fog.height) * (1 - Math.exp(-rise)) * banks) / rise;
    }
    return mix(color, fog.color(direction), 1 - Math.exp(-(thickness ** 1.5)));
  }

  /** One blurred bounce, stretched vertically the way wet ground stretches lamps. */
  function reflected(hit: Hit, view: Vec): Vec {
    const facing = dot(view, hit.normal),
      [x, y, z] = scatter(),
      from = lifted(hit);
    const direction = unit(
      add(add(view, hit.normal, -2 * facing), [x * 0.3, y, z * 0.3], 0.008 + 0.09 * (1 - (hit.surface.gloss ?? 0))),
    );
    const seen = tracer.hit(from, direction);
    if (!seen) return sky(direction);
    const color = fogged(shade(seen, onSurface(seen, true)), from, direction, seen.distance);
    // A rough surface would scatter a bright lamp into speckle, so cap what it may reflect.
    return scale(color, Math.min(1, (1 + 8 * (hit.surface.gloss ?? 0) ** 6) / (length(color) + 1e-6)));
  }

  /** Beams and halos along one view ray, sampled most densely where it passes each lamp. */
  function inAir(from: Vec, direction: Vec, limit: number, x: number, y: number): Vec {
    const STEPS = 5;
    let total = BLACK;
    for (const lamp of lamps) {
      const { haze, color, size } = lamp,
        at: Vec = [lamp.x, lamp.y, lamp.z];
      if (!haze) continue;
      const closest = dot(sub(at, from), direction),
        gap = length(sub(add(from, direction, closest), at)) + size;
      const start = Math.atan(-closest / gap),
        sweep = Math.atan((Math.min(limit, fog.depth * 2) - closest) / gap) - start;
      for (let step = 0; step < STEPS; step++) {
        const along = gap * Math.tan(start + (sweep * (step + ((x % 3) + (y % 3) * 3 + hash(x, y)) / 9)) / STEPS);
        const point = add(from, direction, closest + along);
        const amount =
          (falloff(lamp, point) *
            haze *
            sweep *
            (gap * gap + along * along) *
            Math.exp(-(closest + along) / fog.depth)) /
          gap /
          STEPS;
        if (amount * lamp.power < FAINT / 20 || !shadowed(lamp, point)) total = add(total, color, amount);
      }
    }
    return total;
  }

  const onMote = (point: Vec): Vec =>
    lamps.reduce(
      (total, lamp) => (shadowed(lamp, point) ? total : add(total, lamp.color, falloff(lamp, point))),
      BLACK,
    );
  return { sky, onSurface, reflected, fogged, inAir, onMote };
}

export function shade({ surface: { color, glow = BLACK } }: Pick<Hit, "surface">, light: Vec): Vec {
  return [color[0] * light[0] + glow[0], color[1] * light[1] + glow[1], color[2] * light[2] + glow[2]];
}
