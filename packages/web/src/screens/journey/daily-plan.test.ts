import { expect, test } from "bun:test";
import { NEW_PROFILE } from "@walkers-wake/progression";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { planJourney } from "./plan.ts";

const [yesterday, today] = ["2027-03-03", "2027-03-04"];
const plan = (id, visit = {}, current = null) =>
  planJourney(
    { visit: { search: "", ...visit }, registry: worldDataRegistry, profile: NEW_PROFILE, current, today },
    id,
  );
const wishing = (daily) => ({ wish: { seed: `journey-${daily}-1`, depth: 0, mods: [], daily } });

test("a daily Journey starts only from its screen's button, and only on its day", () => {
  expect(plan(`daily-${today}`, wishing(today)).to).toBe("start");
  expect(plan(`daily-${today}`, { wish: "link" })).toMatchObject({ to: "leave", place: "daily" });
  expect(plan(`daily-${yesterday}`, wishing(yesterday)).message).toContain("is over");
});

test("yesterday's can still be finished, and today's asks before it takes its place", () => {
  const current = { journey: { outset: { seed: "begun", daily: yesterday } } };
  expect(plan(`daily-${yesterday}`, {}, current).to).toBe("resume");
  expect(plan(`daily-${today}`, wishing(today), current).to).toBe("confirm");
});

test("today's seed cannot be practised on by a link, though yesterday's can", () => {
  const linked = (date) => plan("", { wish: "link", search: `?journey&seed=JOURNEY-${date}-1` }).to;
  expect([linked(today), linked(yesterday)]).toEqual(["leave", "start"]);
});
