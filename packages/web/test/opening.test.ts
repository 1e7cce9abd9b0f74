// The quick part of `opening.slow.ts`: every release's replays, and all that the oldest release stored.
import { test } from "bun:test";
import { RELEASES } from "./fixtures.ts";
import { kindsIn, OPENINGS } from "./open-release.ts";

for (const release of RELEASES) {
  const kinds = release.name === "4aa4924" ? kindsIn(release) : ["replay files"];
  test.each(kinds)(`the %s of ${release.name} can be opened`, (kind) => OPENINGS[kind](release), 60_000);
}
