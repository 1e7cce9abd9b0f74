import {
  ball,
  blend,
  limb,
  type Material,
  noise,
  type Parts,
  paint,
  place,
  ramp,
  random,
  rgb,
  roughen,
  times,
  type Vec,
} from "../engine";

/** Tongues of fire one unit tall. */
export function flames(count: number): Parts {
  const next = random(count),
    heat = [rgb(0xffd888, 3.5), rgb(0xffa030, 2.2), rgb(0xff6a1c, 1.2), rgb(0xc8380a, 0.6)];
  const fire: Material = ([x, y, z]) => ({
    color: [0, 0, 0],
    glow: ramp(heat, y * 0.9 + noise(x * 14, y * 3, z * 14) * 0.5 - 0.2),
  });
  return times(count, () => {
    const x = next(-0.4, 0.4),
      sway = next(-0.1, 0.16),
      foot: Vec = [0, 0.1, 0],
      waist: Vec = [sway, 0.45, 0];
    const tongue = blend(
      0.08,
      ball(foot, 0.11),
      limb(foot, waist, 0.15, 0.1),
      limb(waist, [0.3 - sway, 0.95, 0], 0.1, 0),
    );
    return place(
      { at: [x, 0, next(-0.2, 0.2)], size: next(0.6, 1.1) * (1 - Math.abs(x) * 1.3) },
      paint(fire, roughen(tongue, 0.26, [7, 5, 7])),
    );
  });
}
