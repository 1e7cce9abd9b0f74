import { expect, setDefaultTimeout, test } from "bun:test";
import { Random, seedStream } from "@walkers-wake/engine";
import { blamed, openPairs, tryPair, verdictOn } from "./inquiry.ts";

setDefaultTimeout(60_000);

/** Sees an inquiry through with dice in place of play-outs. Each pair is the two chances of winning, the pick's first. */
function inquire(chances, seed) {
  const dice = new Random(seedStream(seed, "test"));
  const percents = [...Array(100).keys()];
  let inquiries = chances.map(() => ({ wins: [], rivals: [{ pick: { option: 1 }, promise: 1, wins: [] }] }));
  for (let [pair] = openPairs(inquiries); pair; [pair] = openPairs(inquiries)) {
    const { place, rival } = pair;
    const isWon = (pick) => dice.pick(percents) < chances[place][pick ? 1 : 0];
    inquiries = inquiries.with(place, tryPair(inquiries[place], rival, isWon));
  }
  return inquiries;
}

const seeds = Array.from({ length: 200 }, (_, seed) => String(seed));
const harmless = Array(20).fill([45, 45]);

test("of twenty picks that make no difference, one is blamed in under a twentieth of post-mortems", () => {
  const unjust = seeds.filter((seed) => blamed(inquire(harmless, seed)).length > 0);
  expect(unjust.length / seeds.length).toBeLessThan(0.05);
});

test("a ruinous pick among them is nearly always found, and has more play-outs than most", () => {
  const all = seeds.map((seed) => inquire([...harmless, [0, 45]], seed));
  expect(all.filter((each) => verdictOn(each[20]) === "blamed").length / seeds.length).toBeGreaterThan(0.9);
  const mean = (place) => all.reduce((sum, each) => sum + each[place].wins.length, 0) / all.length;
  expect(mean(20)).toBeGreaterThan(2 * mean(0));
});

test("two alternatives share the play-outs of the pick that was made, and only the better is named", () => {
  const rivals = [1, 2].map((option) => ({ pick: { option }, promise: 1, wins: [] }));
  let [inquiry, own] = [{ wins: [], rivals }, 0];
  const isWon = (pick, round) => (pick ? pick.option === 2 || round % 4 > 0 : ++own < 0);
  for (let [pair] = openPairs([inquiry]); pair; [pair] = openPairs([inquiry]))
    inquiry = tryPair(inquiry, pair.rival, isWon);
  expect(own).toBe(inquiry.rivals[0].wins.length);
  expect(blamed([inquiry]).map(({ better }) => better.option)).toEqual([2]);
});
