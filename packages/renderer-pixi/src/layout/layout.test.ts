import { expect, test } from "bun:test";
import { arrange, playerView } from "@walkers-wake/engine";
import * as fc from "fast-check";
import { everything, whiteout } from "../../../engine/test/worlds.ts";
import { intrusionOf } from "../scene/backdrop.ts";
import { layoutTable } from "./index.ts";

const overlap = (a, b) =>
  a.x < b.x + b.width - 1 && b.x < a.x + a.width - 1 && a.y < b.y + b.height - 1 && b.y < a.y + a.height - 1;

function layoutOf(hazards, cards, screen) {
  const hand = [...Array(cards).fill("Dash"), ...Array(hazards).fill("Powder Drift")];
  return layoutTable(everything, playerView(everything, arrange(everything, { hand })), {
    touch: false,
    coached: false,
    ...screen,
  });
}

function expectTidy(layout, cardRects) {
  const { size, piles, gauges, undo, menu, prompt, endTurn } = layout;
  const rects = [...cardRects, ...Object.values(piles), ...gauges.values(), undo, menu, prompt, endTurn];
  expect(rects.filter((a, index) => rects.slice(index + 1).some((b) => overlap(a, b)))).toEqual([]);
  expect(
    rects.filter(
      ({ x, y, width, height }) => !(x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height),
    ),
  ).toEqual([]);
}

test("in any desktop window, with up to 14 cards, nothing overlaps, leaves the window or gets too narrow to click", () => {
  const window = fc.record({
    width: fc.integer({ min: 1024, max: 3840 }),
    height: fc.integer({ min: 640, max: 2160 }),
  });
  fc.assert(
    fc.property(window, fc.nat(14), fc.nat(14), (size, cards, hazards) => {
      const layout = layoutOf(Math.min(hazards, 14 - cards), cards, { size });
      const slots = [...layout.slots.values()];
      expectTidy(
        layout,
        slots.map(({ exposed }) => exposed),
      );
      expect(slots.filter(({ rect, exposed }) => exposed.width < 40 || rect.width < 150)).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  [390, 844],
  [844, 390],
  [360, 640],
  [667, 375],
  [820, 1180],
  [768, 1024],
])("at %dx%d, with up to 10 cards, no card covers another and every target is at least 44 px", (width, height) => {
  for (let hazards = 0; hazards <= 10; hazards++) {
    for (let cards = 0; hazards + cards <= 10; cards++) {
      const layout = layoutOf(hazards, cards, { size: { width, height }, touch: true });
      const rects = [...layout.slots.values()].map(({ rect }) => rect);
      expect(rects).toHaveLength(hazards + cards);
      expectTidy(layout, rects);
      const targets = [
        ...rects,
        ...Object.values(layout.piles),
        layout.undo,
        layout.menu,
        layout.prompt,
        layout.endTurn,
      ];
      expect(targets.filter((rect) => Math.min(rect.width, rect.height) < 44)).toEqual([]);
    }
  }
});

test("each kind of screen gets its own shape, and an upright tablet whole cards", () => {
  const layouts = [
    [1440, 900],
    [1180, 820],
    [820, 1180],
    [390, 844],
    [844, 390],
  ].map(([width, height]) => layoutOf(2, 4, { size: { width, height }, touch: true }));
  const isStrip = ({ slots }) => [...slots.values()].every(({ rect }) => rect.width > rect.height);
  expect(layouts.map((layout) => [layout.shape, isStrip(layout)])).toEqual([
    ["wide", false],
    ["wide", false],
    ["upright", false],
    ["upright", true],
    ["sideways", true],
  ]);
});

test("a gauge has a place only in a world that uses it", () => {
  const gauges = (world) => [...layoutTable(world, { hand: [] }, { size: { width: 1440, height: 900 } }).gauges.keys()];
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
