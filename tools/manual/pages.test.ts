import { expect, setDefaultTimeout, test } from "bun:test";
import { join } from "node:path";
import {
  EFFECT_KINDS,
  LIMITS,
  MOST_COUNT_DEPTH,
  MOST_COUNTERS,
  MOST_MARKS,
  MOST_POWERS,
  MOST_READINGS,
} from "@walkers-wake/engine";
import { JSON_LIMITS } from "@walkers-wake/worlds";
import { editorSchemas } from "@walkers-wake/worlds/authoring";
import { PACKAGE_LIMITS } from "@walkers-wake/worlds/package";
import * as z from "zod";
import { generateCards } from "../../packages/worlds/test/generate.ts";
import { languageCards } from "../../packages/worlds/test/language.ts";
import { TEMPLATE } from "../../packages/worlds/test/packages.ts";
import { generatedPages, MANUAL } from "./pages.ts";

setDefaultTimeout(60_000);

test("the effect reference is current: `bun run reference` writes it", async () => {
  for (const [file, text] of await generatedPages()) {
    expect(await Bun.file(file).text()).toBe(text);
    expect(EFFECT_KINDS.filter((kind) => !text.includes(`[\`${kind}\`]`))).toEqual([]);
  }
});

test("the manual states the limits that are enforced", async () => {
  const { packed, unpacked, files, json, picture, pictureSide, pixels } = PACKAGE_LIMITS;
  const size = (bytes) => `${bytes / 2 ** 20} MiB`;
  const stated = [
    `| ${size(packed)} `,
    `${size(unpacked)}, in ${files} files`,
    `${size(json)}, nested ${JSON_LIMITS.nesting} deep`,
    `${size(picture)}, and ${pictureSide} pixels`,
    `${pixels / 1e6} million`,
    `${MOST_COUNTERS} counters and ${MOST_MARKS} marks`,
    `${MOST_POWERS} triggers, ${MOST_POWERS} changes, and ${MOST_READINGS} counts and filters`,
    `| ${MOST_COUNT_DEPTH} deep`,
    `${LIMITS.steps} steps in one action, ${LIMITS.plays} plays in one turn, ${LIMITS.cards} cards`,
  ];
  const page = await Bun.file(join(MANUAL, "modding/package-format.md")).text();
  expect(stated.filter((words) => !page.includes(words))).toEqual([]);
});

test("the schemas for editors accept valid files, and not a misspelt effect", async () => {
  const schemas = editorSchemas();
  const accepts = (part, data) => z.fromJSONSchema(schemas[part]).safeParse(data).success;
  for (const part of Object.keys(schemas))
    expect(accepts(part, await Bun.file(join(TEMPLATE, `${part}.json`)).json())).toBe(true);
  expect(accepts("cards", languageCards())).toBe(true);
  const cards = generateCards(1);
  expect(accepts("cards", cards)).toBe(true);
  cards.cardTemplates.Gap.onCleared = { kind: "Damge", amount: 1 };
  expect(accepts("cards", cards)).toBe(false);
});

test("an editor explains each field of a trigger, a change and a filter, and each kind of count", () => {
  const { trigger, change, filter, count } = editorSchemas().cards.definitions;
  const fields = [trigger, change, filter].flatMap(({ properties }) => Object.entries(properties));
  const kinds = count.oneOf.map(({ properties: { kind } }) => [kind.const, kind]);
  expect([...fields, ...kinds].filter(([, { description }]) => !description)).toEqual([]);
  expect(change.properties.times.description).not.toBe(count.oneOf[0].properties.times.description);
});
