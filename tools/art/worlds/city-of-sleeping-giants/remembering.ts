import { type Point, profile, random, times } from "../../engine";

const SOLE = profile(
  "0 -1, 0.22 -0.9, 0.36 -0.6, 0.37 -0.3, 0.27 0.05, 0.2 0.35, 0.25 0.7, 0.18 0.94, 0 1, -0.2 0.92, -0.26 0.68, -0.14 0.3, -0.16 0.05, -0.33 -0.3, -0.34 -0.62, -0.2 -0.9",
);

const path = (points: readonly Point[]): string =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** Contour lines that are round at the outside and become the Walker's footprint at the centre. */
function footprint(x: number, y: number, turn: number, size: number): string {
  const contours = times(6, (ring) => {
    const points = SOLE.map(([u, v]): Point => {
      const reach = size * (1 + (ring * 0.2) / Math.hypot(u, v));
      return [u * reach, v * reach];
    });
    return `<path d="${path(points)}Z" opacity="${0.8 * 0.66 ** ring}" ${ring ? "" : 'fill="#9d6cff" fill-opacity="0.6"'}/>`;
  });
  return `<g transform="translate(${x} ${y}) rotate(${turn})" stroke="#f0e8d8" stroke-width="2">${contours.join("")}</g>`;
}

/** A crack that wanders and forks for `steps` steps. */
function crack(next: ReturnType<typeof random>, [x, y]: Point, heading: number, steps: number): string {
  if (steps <= 0) return "";
  const angle = heading + next(-0.7, 0.7),
    to: Point = [x + Math.cos(angle) * 17, y + Math.sin(angle) * 17];
  const fork = next() < 0.26 ? crack(next, to, heading + next(-1.2, 1.2), steps * 0.6) : "";
  return `<path d="${path([[x, y], to])}" stroke-width="${0.5 + steps * 0.22}"/>${fork}${crack(next, to, heading, steps - 1)}`;
}

/** The overlay's line work, as SVG: nerve cracks that reach in from the frame, and footprints in the sky. */
export function remembering(width: number, height: number): string {
  const next = random(8);
  const starts = profile("0 0.06, 0 0.62, 0 0.86, 0.16 1, 0.36 1, 0.62 1, 0.82 1, 1 0.9, 1 0.66, 1 0.3, 0.7 0, 0.42 0");
  const web = starts
    .map(([u, v]) => crack(next, [u * width, v * height], Math.atan2(0.5 - v, 0.5 - u), v % 1 ? 14 : 10))
    .join("");
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" fill="none" stroke-linecap="round" stroke-linejoin="round">
    <filter id="glow" filterUnits="userSpaceOnUse" x="0" y="0" width="${width}" height="${height}">
      <feMorphology operator="dilate" radius="2"/><feGaussianBlur stdDeviation="5"/>
    </filter>
    <g stroke="#9d6cff" filter="url(#glow)">${web}</g><g stroke="#e2d0ff">${web}</g>
    ${footprint(width * 0.2, height * 0.12, 78, 52)}${footprint(width * 0.92, height * 0.33, 115, 50)}
  </svg>`;
}
