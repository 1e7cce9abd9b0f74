import { expect, test } from "bun:test";
import { assetBindings, worldDataRegistry } from "@walkers-wake/worlds";
import { shippedSource } from "@walkers-wake/worlds/disk";
import { digest, listPictures, readPackage } from "@walkers-wake/worlds/package";
import * as fc from "fast-check";
import { SMALL } from "../../test/drafts.ts";
import { check } from "../draft/check.ts";
import { CARDS, dataOf, JOURNEY, THEME, textOf, withField, withFile } from "../draft/files.ts";
import { remix } from "../draft/remix.ts";
import { valueAt } from "../json/paths.ts";
import { areaAround } from "./area.ts";
import { frameOf, withKey, withoutPicture, withPicture } from "./slots.ts";

const [ENTRY] = worldDataRegistry.values();
const SOURCE = shippedSource(ENTRY);
const GAMES = Object.keys(assetBindings);
const [A, B] = [...listPictures(SOURCE).paths.values()].map((path) => ({ bytes: SOURCE.get(path), extension: "webp" }));
const card = (name) => ({ file: CARDS, path: ["cardTemplates", name, "insetKey"] });
const keyAt = (files, { file, path }) => valueAt(dataOf(files, file), path);
const shownAt = (files, slot) => files.get(listPictures(files).paths.get(keyAt(files, slot)));

test("a picture fills the key that a card and its Memory already name, and a second replaces only the card's", () => {
  const memory = { file: JOURNEY, path: ["memories", "Leverage", "insetKey"] };
  const once = withPicture(SMALL, card("Crowbar"), A, GAMES);
  expect(textOf(once, CARDS)).toBe(textOf(SMALL, CARDS));
  const twice = withPicture(once, card("Crowbar"), B, GAMES);
  expect([shownAt(twice, card("Crowbar")), shownAt(twice, memory)]).toEqual([B.bytes, A.bytes]);
});

test("a picture that is replaced or removed leaves no file behind", () => {
  const backdrop = { file: THEME, path: ["backdropKey"] };
  const first = withPicture(SMALL, backdrop, { ...A, extension: "png" }, GAMES);
  const second = withPicture(first, backdrop, B, GAMES);
  expect([...listPictures(second).paths.values()]).toEqual(["assets/backdrop.webp"]);
  expect(withoutPicture(second, backdrop, GAMES)).toEqual(SMALL);
});

test("a remix's new picture never takes one of the game's keys", () => {
  const [name] = Object.keys(dataOf(SOURCE, CARDS).cardTemplates);
  const files = withPicture(remix(SOURCE, "mine", "Mine"), card(name), A, GAMES);
  expect(GAMES).not.toContain(keyAt(files, card(name)));
  expect(shownAt(files, card(name))).toBe(A.bytes);
  expect(check(files).problems.filter(({ message }) => /picture/.test(message))).toEqual([]);
});

test("a card of any name gets a valid key", () => {
  for (const name of ["Ведро", "?!", "Café au lait", "x".repeat(39)]) {
    const files = withPicture(
      withField(SMALL, CARDS, ["cardTemplates", name], { kind: "player" }),
      card(name),
      A,
      GAMES,
    );
    expect(check(files).value.entry.assets).toHaveProperty([keyAt(files, card(name))]);
  }
});

test("no file is dropped while a file that may name it cannot be read", () => {
  const files = withFile(withPicture(SMALL, card("Crowbar"), A, GAMES), JOURNEY, "{");
  expect(withKey(files, card("Crowbar"), undefined).has("assets/crowbar.webp")).toBe(true);
});

test("a picture of the game's is not missing, in the Workshop or in `wake validate`", () => {
  const files = withKey(SMALL, card("Bucket"), ENTRY.theme.cardfrontKey);
  for (const problems of [check(files).problems, digest(readPackage(files).problems)]) {
    const said = problems.map(({ message }) => message).join();
    expect(said).toContain("crowbar");
    expect(said).not.toContain(ENTRY.theme.cardfrontKey);
  }
});

test("no two shipped worlds have a picture of one key, so a key names one picture", () => {
  const keys = [...worldDataRegistry.values()].flatMap(({ assets }) => Object.keys(assets));
  expect(new Set(keys).size).toBe(keys.length);
});

test("the crop keeps the frame's shape, and stays within the picture", () => {
  const [side, any] = [fc.integer({ min: 1, max: 4000 }), fc.integer({ min: -9000, max: 9000 })];
  const frames = fc.constantFrom("insetKey", "cardfrontKey").map(frameOf);
  const holds = (width, height, frame, x, y, wanted) => {
    const area = areaAround({ width, height }, frame, [x, y], wanted);
    expect(area.width / area.height).toBeCloseTo(frame.width / frame.height);
    expect(Math.min(area.x, area.y, width - area.x - area.width, height - area.y - area.height)).toBeGreaterThan(-1e-6);
  };
  fc.assert(fc.property(side, side, frames, any, any, any, holds), { seed: 1 });
});
