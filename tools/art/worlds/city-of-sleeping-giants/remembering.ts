import { noise, type Point, profile, radians, random, route, times } from "../../engine";

/** The Walker's sole and heel, toe toward -Y, about 100 long. */
const BOOT = "M0 -50C22 -48 22 -10 13 12L-10 12C-20 -10 -22 -48 0 -50ZM-11 22L13 22C17 56 -15 56 -11 22Z";

/** A footprint inside contour lines, which grow rounder as they leave it. */
function footprint(x: number, y: number, turn: number, size: number): string {
  const contours = times(5, (ring) => {
    const points = times(60, (i): Point => {
      const angle = radians(i * 6),
        across = Math.cos(angle),
        along = Math.sin(angle);
      const gap = ring * (8 + 7 * noise(across * 1.5 + x, along * 1.5));
      return [across * (27 - along * 5 + gap), along * (60 + gap)];
    });
    return `<path d="${path(points)}Z" opacity="${0.6 * 0.68 ** ring}"/>`;
  });
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${size})" stroke="#e8dfcc" stroke-width="1.4">
    ${contours.join("")}<path d="${BOOT}" fill="#9d6cff" fill-opacity="0.4" stroke-opacity="0.5"/>
  </g>`;
}

const path = (points: readonly Point[]): string =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** A crack that wanders and forks for `steps` steps. */
function crack(next: ReturnType<typeof random>, [x, y]: Point, heading: number, steps: number): string {
  if (steps <= 0) return "";
  const angle = heading + next(-0.7, 0.7),
    to: Point = [x + Math.cos(angle) * 22, y + Math.sin(angle) * 10];
  const fork = next() < 0.18 ? crack(next, to, heading + next(-1.2, 1.2), steps * 0.6) : "";
  return `<path d="${path([[x, y], to])}" stroke-width="${0.5 + steps * 0.22}"/>${fork}${crack(next, to, heading, steps - 1)}`;
}

/** The overlay's line work, as SVG: nerve cracks that reach in from the foot of the frame, and footprints in the sky. */
export function remembering(width: number, height: number): string {
  const next = random(8);
  const starts = profile("0.02 1, 0.14 1, 0.27 1, 0.38 1, 0.66 1, 0.78 1, 0.9 1, 0.99 1");
  const trail = route("0.05 0.18 48, 0.23 0.12 80, 0.7 0.1 96, 0.95 0.2 128").map(([u, v, turn]) =>
    footprint(u * width, v * height, turn, 0.9),
  );
  const web = starts.map(([u, v]) => crack(next, [u * width, v * height], Math.atan2(-0.5, 0.5 - u), 15)).join("");
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" fill="none" stroke-linecap="round" stroke-linejoin="round">
    <filter id="glow" filterUnits="userSpaceOnUse" x="0" y="0" width="${width}" height="${height}">
      <feMorphology operator="dilate" radius="2"/><feGaussianBlur stdDeviation="5"/>
    </filter>
    <g stroke="#9d6cff" filter="url(#glow)">${web}</g><g stroke="#c4a4ff" opacity="0.7">${web}</g>
    ${trail.join("")}
  </svg>`;
}
