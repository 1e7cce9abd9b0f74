import { expect, test } from "bun:test";
import { worldIdField } from "@walkers-wake/worlds/authoring";
import * as fc from "fast-check";
import { faultsOf, SMALL } from "../../test/drafts.ts";
import { check } from "./check.ts";
import { Draft } from "./draft.ts";
import { MANIFEST, META } from "./files.ts";
import { homeOfId, identityOf, idFor, withId } from "./ids.ts";
import { beginPack, remix } from "./remix.ts";

const idAfter = (draft, name) => {
  draft.set(homeOfId(draft.files)[0], ["name"], name, true);
  return identityOf(draft.files).id;
};
const KINDS = [
  ["world", () => withId(SMALL, idFor("My World"))],
  ["remix", () => remix(SMALL, idFor("A Remix"), "A Remix")],
  ["pack", () => beginPack(idFor("A Pack"), "A Pack")],
];

test("any name gives a valid id", () => {
  const names = fc.string({ unit: fc.constantFrom(..."ab9 -'É水"), maxLength: 60, size: "max" });
  fc.assert(
    fc.property(names, (name) => worldIdField.safeParse(idFor(name)).success),
    { seed: 1 },
  );
  expect(idFor(" Zoë’s Café! ", "2bbbb")).toBe("zoes-cafe-2bbbb");
});

test("authors who choose one name get different ids", () => {
  expect(new Set(Array.from({ length: 20 }, () => idFor("My World"))).size).toBeGreaterThan(18);
});

test.each(KINDS)("the id of a %s follows its name until it is edited", (_, make) => {
  const draft = new Draft(make());
  const tag = identityOf(draft.files).id.slice(-5);
  const ids = ["", "Boiler", "Boiler Room"].map((name) => idAfter(draft, name));
  expect([ids.at(-1), faultsOf(draft.files)]).toEqual([`boiler-room-${tag}`, []]);
  draft.change(withId(draft.files, "boiler-room"));
  expect(idAfter(draft, "Cellar")).toBe("boiler-room");
});

test("an id stays once the version has been raised, and the template's own gets a tag", () => {
  const [draft, released] = [new Draft(SMALL), new Draft(withId(SMALL, "my-world-2bbbb"))];
  released.set(MANIFEST, ["version"], "0.2.0");
  expect(idAfter(released, "Cellar")).toBe("my-world-2bbbb");
  expect(idAfter(draft, "Cellar")).toMatch(/^cellar-\w{5}$/);
});

test("a bad id is one error, at its field", () => {
  const errors = check(withId(SMALL, "My World!")).problems.filter(({ path }) => path[0] === "worldId");
  expect(errors.map(({ file }) => file)).toEqual([META]);
});
