import { afterEach, beforeEach, expect, jest, mock, spyOn, test } from "bun:test";
import { Frames } from "./frames.ts";
import { Motion } from "./motion.ts";

const FRAME = 20;
const realFrames = globalThis.requestAnimationFrame;
let [now, asked] = [0, 0];

beforeEach(() => {
  jest.useFakeTimers();
  [now, asked] = [0, 0];
  spyOn(performance, "now").mockImplementation(() => now);
  globalThis.requestAnimationFrame = (work) => {
    setTimeout(() => work(now), FRAME);
    return ++asked;
  };
});

afterEach(() => {
  globalThis.requestAnimationFrame = realFrames;
  jest.useRealTimers();
  mock.restore();
});

function pass(ms) {
  for (const end = now + ms; now < end; ) {
    now++;
    jest.advanceTimersByTime(1);
  }
}

function clock() {
  const motion = new Motion(() => frames.wake());
  const table = { mayNap: () => true, draw: mock(), rest: mock() };
  const frames = new Frames(motion, table);
  return { motion, table };
}

test.each([1, 4])("at speed %d, a wait that shows nothing takes two frames, and ends on time", (speed) => {
  const { motion, table } = clock();
  const done = mock();
  motion.speed = speed;
  motion.after(1000, done);
  pass(1000 / speed);
  expect(done).not.toHaveBeenCalled();
  pass(2 * FRAME);
  expect([done.mock.calls.length, table.rest.mock.calls.length, asked]).toEqual([1, 1, 2]);
});

test("a move that starts during a wait is drawn in every frame, and the wait is no longer for it", () => {
  const { motion, table } = clock();
  const [done, card] = [mock(), { x: 0 }];
  motion.after(1000, done);
  pass(500);
  table.draw.mockClear();
  motion.to(card, { x: 100 }, { ms: 200 });
  pass(200 + FRAME);
  expect([card.x, table.draw.mock.calls.length]).toEqual([100, 200 / FRAME + 1]);
  pass(270);
  expect(done).not.toHaveBeenCalled();
  pass(5 * FRAME);
  expect(done).toHaveBeenCalled();
});

test("motion that is turned off during a wait can be turned on again", () => {
  const { motion } = clock();
  const card = { x: 0 };
  motion.after(1000, () => {});
  pass(500);
  motion.speed = Number.POSITIVE_INFINITY;
  motion.clear();
  motion.to(card, { x: 1 }, { ms: 200 });
  motion.speed = 1;
  motion.to(card, { x: 100 }, { ms: 200 });
  pass(300);
  expect(card.x).toBe(100);
});
