import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { altered } from "../../test/bundles.ts";
import { distance, thumbnailOf } from "../../test/pictures.ts";
import { assetBindings, compileBundle } from "../index.ts";

test("any value in any place gives problems or a world, never an exception", () => {
  const places = (value) =>
    typeof value === "object" ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])]) : [];
  fc.assert(
    fc.property(fc.nat(), fc.jsonValue({ maxDepth: 2 }), (index, junk) => {
      const { value, problems } = compileBundle(
        altered((bundle) => {
          const all = places(bundle).slice(1);
          const [holder, key] = all[index % all.length];
          holder[key] = junk;
        }),
      );
      expect(value !== null || problems.length > 0).toBe(true);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("no shipped picture is another's copy", async () => {
  const paths = Object.values(assetBindings);
  const thumbnails = await Promise.all(paths.map(thumbnailOf));
  const alike = paths.filter((_, index) =>
    thumbnails.slice(0, index).some((other) => distance(other, thumbnails[index]) < 5),
  );
  expect(alike).toEqual([]);
});
