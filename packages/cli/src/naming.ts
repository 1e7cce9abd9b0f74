import { basename, resolve } from "node:path";
import { findWorld } from "@walkers-wake/worlds";
import { Failure } from "./failure.ts";

export interface Naming {
  readonly id: string;
  readonly name: string;
}

/** Of an id and of a name. */
const LONGEST = 40;

/** `rising-damp` is Rising Damp, and a name that was typed as one is kept. */
function titleOf(typed: string): string {
  const spaced = typed.includes(" ") ? typed : typed.replace(/[-_]+/g, " ").trim();
  return spaced === spaced.toLowerCase() ? spaced.replace(/(?<=^| )./gu, (first) => first.toUpperCase()) : spaced;
}

/** A new world is called after its folder. Its id goes into addresses and file names, so that is spelt in ASCII. */
export async function namingOf(folder: string): Promise<Naming> {
  const { default: toAscii } = await import("any-ascii");
  const name = titleOf(basename(resolve(folder)).normalize("NFC").trim());
  const words =
    toAscii(name)
      .toLowerCase()
      .replaceAll("'", "")
      .match(/[a-z\d]+/g) ?? [];
  const id = words.join("-").slice(0, LONGEST).replace(/-$/, "");
  const refuse = (why: string): Failure =>
    new Failure(`${folder}: error: The folder's name becomes the world's, ${why}`);
  if (id === "") throw refuse("so it needs a letter or a digit");
  if (name.length > LONGEST) throw refuse(`which has at most ${LONGEST} characters`);
  if (findWorld(id)) throw refuse(`and a shipped world has the id "${id}". Choose another`);
  return { id, name };
}
