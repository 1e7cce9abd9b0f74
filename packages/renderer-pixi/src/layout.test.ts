import { expect, test } from "bun:test";
import { arrange, playerView } from "@walkers-wake/engine";
import * as fc from "fast-check";
import { everything, whiteout } from "../../engine/test/worlds.ts";
import { layoutTable } from "./layout.ts";
import { intrusionOf } from "./scene/backdrop.ts";

const overlap = (a, b) =>
  a.x < b.x + b.width - 1 && b.x < a.x + a.width - 1 && a.y < b.y + b.height - 1 && b.y < a.y + a.height - 1;

test("in any desktop window, with up to 14 cards, nothing overlaps, leaves the window or gets too narrow to click", () => {
  const window = fc.record({
    width: fc.integer({ min: 1024, max: 3840 }),
    height: fc.integer({ min: 640, max: 2160 }),
  });
  fc.assert(
    fc.property(window, fc.nat(14), fc.nat(14), (size, cards, hazards) => {
      const hand = [...Array(cards).fill("Dash"), ...Array(Math.min(hazards, 14 - cards)).fill("Powder Drift")];
      const layout = layoutTable(everything, playerView(everything, arrange(everything, { hand })), size);
      const exposed = [...layout.slots.values()].map((slot) => slot.exposed);
      const rects = [
        ...exposed,
        ...Object.values(layout.piles),
        ...layout.gauges.values(),
        layout.menu,
        layout.prompt,
        layout.endTurn,
      ];
      expect(rects.filter((a, index) => rects.slice(index + 1).some((b) => overlap(a, b)))).toEqual([]);
      expect(
        rects.filter(({ x, y, width, height }) => x < 0 || y < 0 || x + width > size.width || y + height > size.height),
      ).toEqual([]);
      expect(exposed.filter(({ width }) => width < 40)).toEqual([]);
      expect([...layout.slots.values()].filter(({ rect }) => rect.width < 150)).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a gauge has a place only in a world that uses it", () => {
  const gauges = (world) => [...layoutTable(world, { hand: [] }, { width: 1440, height: 900 }).gauges.keys()];
  expect(gauges(whiteout)).toEqual(["hp", "energy", "heat", "snatch"]);
  expect(gauges(everything)).toEqual(["hp", "energy", "heat", "light", "brace", "snatch"]);
});

test("the overlay creeps in as the acts advance and as HP falls", () => {
  const levels = [
    [0, 10],
    [0, 5],
    [1, 5],
    [2, 5],
    [2, 1],
  ].map(([act, hp]) => intrusionOf({ act, hp, maxHp: 10 }));
  expect(new Set(levels).size).toBe(5);
  expect(levels).toEqual(levels.toSorted());
  expect(levels.at(-1)).toBe(1);
});
