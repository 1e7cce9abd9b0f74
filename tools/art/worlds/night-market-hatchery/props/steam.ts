import { add, type Light, random, rgb, times, type Vec } from "../../../engine";

/**
 * Plumes that rise from around `foot`, `width` across. The tracer has no volumes, so each is a narrow beam,
 * too faint to light anything, in air so thick that it shows.
 */
export function steam(foot: Vec, width: number, count: number): Light[] {
  const next = random(count);
  return times(count, (i): Light => {
    const across = i / (count - 1) - 0.5;
    const at = add(foot, [across, next(-0.1, 0.1), 0], width);
    const aim = add(at, [across * 0.4 + next(0, 0.3), 1, 0]);
    return { at, aim, cone: next(12, 20), color: rgb(0xffeedd, 1e-6), size: width * 0.1, haze: width * 260_000 };
  });
}
