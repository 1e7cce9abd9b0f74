import { join } from "node:path";
import { readCookbook } from "../src/authoring/cookbook.ts";

const COOKBOOK = join(import.meta.dir, "../../../.lore/reference/modding/cookbook.md");

const { props, recipes } = readCookbook(await Bun.file(COOKBOOK).text());

/** The recipes of the manual's cookbook. `data` is a part of a `cards.json`, and `scenarios` are whole. */
export const RECIPES = recipes.map(({ title, data, text, trials }) => {
  const declared = { world: "magpie-motel", ...data, cardTemplates: { ...props, ...data.cardTemplates } };
  return { title, data, text, scenarios: trials.map((trial) => ({ name: title, ...declared, ...trial })) };
});
