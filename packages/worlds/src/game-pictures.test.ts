import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { starterFiles } from "../disk/index.ts";
import { lessGamePictures } from "./game-pictures.ts";
import { readPackage, roleOf } from "./package/index.ts";
import { JOURNEYS_OWN } from "./shared/index.ts";

test("shared/journey-pictures.json lists the files in assets/journey/insets", () => {
  const files = readdirSync(join(import.meta.dir, "../../../assets/journey/insets"));
  expect([...JOURNEYS_OWN].sort()).toEqual(files.map((name) => name.replace(/\.webp$/, "")).sort());
});

test.each(["cards.json", "journey.json"])("%s may name the Journey's pictures, but none that it lacks", (file) => {
  const isMissed = (key) => {
    const files = new Map([...starterFiles()].filter(([path]) => roleOf(path)));
    const text = new TextDecoder().decode(files.get(file)).replace(/(?<="insetKey": ")[^"]*/, key);
    const { problems } = readPackage(files.set(file, new TextEncoder().encode(text)));
    return lessGamePictures(problems).some(({ undrawn }) => undrawn === key);
  };
  expect([[...JOURNEYS_OWN][0], "journey-inset-nothing"].map(isMissed)).toEqual([false, true]);
});
