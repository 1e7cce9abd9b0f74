import { join } from "node:path";

export const COOKBOOK = join(import.meta.dir, "../../../.lore/reference/modding/cookbook.md");

const blocksOf = (section, language) =>
  [...section.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)\\n\`\`\`$`, "gms"))].map(([, body]) => body);

const [opening, ...sections] = (await Bun.file(COOKBOOK).text()).split(/^## /m);
const props = JSON.parse(blocksOf(opening, "json")[0]).cardTemplates;

/** The recipes of the manual's cookbook, read from the page. `data` is a part of a `cards.json`, and `scenarios` are whole. */
export const RECIPES = sections.map((section) => {
  const [title] = section.split("\n");
  const [data, ...trials] = blocksOf(section, "json").map((block) => JSON.parse(block));
  const declared = { world: "magpie-motel", ...data, cardTemplates: { ...props, ...data.cardTemplates } };
  return {
    title,
    data,
    text: blocksOf(section, "text")[0].split("\n"),
    scenarios: trials.flat().map((trial) => ({ name: title, ...declared, ...trial })),
  };
});
