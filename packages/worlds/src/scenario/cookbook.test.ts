import { describe, expect, test } from "bun:test";
import { RECIPES } from "../../test/cookbook.ts";
import { buildWorld, compileScenario, formatWorld, runScenario } from "../index.ts";

test("the cookbook has all its recipes", () => expect(RECIPES).toHaveLength(26));

describe.each(RECIPES.map((recipe) => [recipe.title, recipe]))("%s", (_, { data, text, scenarios }) => {
  const compiled = scenarios.map((source) => compileScenario(source, buildWorld));

  test("is valid, with no warning", () => expect(compiled.flatMap(({ problems }) => problems)).toEqual([]));

  test("prints what the page says", () => {
    const { world } = compiled[0].value;
    const ids = Object.keys(data.cardTemplates ?? {}).flatMap((id) =>
      [id, `${id}+`].filter((each) => world.templates[each]),
    );
    expect(formatWorld(world, ids)).toEqual(text);
  });

  test("plays as the page says", () => {
    for (const { value } of compiled) {
      expect(Object.keys(value.expect)).not.toBeEmpty();
      expect(runScenario(value).failures).toEqual([]);
    }
  });
});
