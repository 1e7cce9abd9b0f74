import { expect, test } from "bun:test";
import { buildWorld, worldDataRegistry } from "@walkers-wake/worlds";
import { finish } from "../../test/finish.ts";
import { dailyWorldId, proveDaily } from "../index.ts";

test("the days that players may have been given keep their deals", () => {
  const dates = Array.from({ length: 31 }, (_, day) => `2027-01-${String(day + 1).padStart(2, "0")}`);
  const worldOn = (date) => buildWorld(dailyWorldId([...worldDataRegistry.keys()], date));
  const deals = dates.map((date) => finish(proveDaily(worldOn(date), date)).seed.at(-1));
  expect(deals.join("")).toBe("2111112111113211111131111113123");
}, 120_000);
