import { expect, test } from "bun:test";
import { formatPlace, pathsOf, placeOfRecording } from "./address.ts";

const pathsAt = (address) => {
  const { search, hash } = new URL(`https://example.test/game/${address}`);
  return pathsOf(search, hash);
};

test.each([
  ["?daily", "/daily"],
  ["?daily.", "/daily"],
  ["?daily=", "/daily"],
  ["?daily=.", "/daily"],
  ["?daily”).", "/daily"],
  ["?practice!", "/practice"],
  ["?world=magpie-motel),", "/world/magpie-motel"],
  ["?world=a/b&seed=x", "/world/a%2Fb"],
  ["?chronicle=records", "/chronicle/records"],
  ["?workshop&from=magpie-motel", "/workshop"],
  ["#replay=abc", "/replay/link"],
  ["?world=magpie-motel&seed=x#replay=abc", "/replay/link"],
  ["?summary=3#replay=abc", "/replay/link"],
])("%s is %s", (address, path) => expect(pathsAt(address)[0]).toBe(path));

test("a recording's address leads to the screen that it was made for", () => {
  for (const screen of ["replay", "summary", "post-mortem"])
    for (const [source, id] of [
      ["12", "12"],
      ["daily-2027-03-04", "daily-2027-03-04"],
      ["#replay=abc", "link"],
    ])
      for (const move of [0, 5])
        expect(pathsAt(formatPlace(placeOfRecording(screen, source, move)))[0]).toBe(`/${screen}/${id}`);
});
