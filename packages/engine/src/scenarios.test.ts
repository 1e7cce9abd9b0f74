import { describe, expect, test } from "bun:test";
import { buildWorld, compileScenario, parseJson, runScenario } from "@walkers-wake/worlds";
import { EFFECT_KINDS } from "./index.ts";

const ROOT = `${import.meta.dir}/../../..`;
const files = ["packages", "worlds"].flatMap((folder) => [
  ...new Bun.Glob("*/scenarios/*.json").scanSync({ cwd: `${ROOT}/${folder}`, absolute: true }),
]);
const titles = [];

for (const file of files.sort()) {
  const scenarios = [parseJson(await Bun.file(file).bytes()).value.data].flat();
  titles.push(...scenarios.map(({ name }) => name));
  describe(file.split("/").at(-1), () => {
    for (const source of scenarios) {
      test(source.name, () => {
        const { value, problems } = compileScenario(source, buildWorld);
        expect(problems).toEqual([]);
        expect(Object.keys(source.expect)).not.toBeEmpty();
        expect(runScenario(value).failures).toEqual([]);
      });
    }
  });
}

test("every effect and every step of the turn has a scenario", () => {
  const topics = [...EFFECT_KINDS, ...Array.from({ length: 9 }, (_, index) => `step ${index + 1}`)];
  expect(topics.filter((topic) => !titles.some((title) => title.startsWith(`${topic}:`)))).toEqual([]);
});
