import { expect, test } from "bun:test";
import { RELEASES } from "./fixtures.ts";
import { kindsIn, openInNextRelease } from "./open-release.ts";

test("every fixture opens after cards are retuned, and fields are added to cards and to the state", async () => {
  expect(await openInNextRelease()).toContain(` ${RELEASES.flatMap(kindsIn).length + 1} pass\n 0 fail`);
}, 300_000);
