// The places in a draft that name a picture, and the files that they name.
import type { Path } from "@walkers-wake/engine";
import { foldName } from "@walkers-wake/worlds";
import { listPictures, type PackageFiles, roleOf } from "@walkers-wake/worlds/package";
import { dataOf, read, withField, withFile } from "../draft/files.ts";
import { freshName } from "../draft/rename.ts";
import { entriesOf, itemsOf, valueAt } from "../json/paths.ts";
import type { Bytes } from "../json/text.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Frame extends Size {
  readonly name: string;
  readonly hint: string;
}

/** By field: the size in pixels that the game's own pictures have there. */
// biome-ignore format: one line a frame.
const FRAMES: ReadonlyMap<unknown, Frame> = new Map([
  ["insetKey", { name: "picture", width: 500, height: 300, hint: "Keep its subject in the middle: long rules cut it to a strip." }],
  ["backdropKey", { name: "backdrop", width: 1536, height: 1024, hint: "Cards cover its middle." }],
  ["overlayKey", { name: "overlay", width: 1536, height: 1024, hint: "It creeps over the backdrop as the danger rises, so it is best clear in the centre." }],
  ["cardfrontKey", { name: "card front", width: 459, height: 600, hint: "Pale text is written on it, so it should be dark." }],
]);

export function frameOf(field: unknown): Frame | undefined {
  return FRAMES.get(field);
}

export interface Slot {
  readonly file: string;
  readonly path: Path;
}

/** What the picture is of: a card's name, or a part of the theme. */
export function subjectOf({ path }: Slot): string {
  const [first, ...rest] = path.slice(0, -1).map(String);
  return rest.join(" ") || first || (frameOf(path.at(-1))?.name ?? "");
}

function keysIn(data: unknown): string[] {
  const own = entriesOf(data).flatMap(([field, value]) => (frameOf(field) ? foldName(String(value)) : keysIn(value)));
  return [...own, ...itemsOf(data).flatMap(keysIn)];
}

function keyAt(files: PackageFiles, { file, path }: Slot): string {
  return foldName(String(valueAt(dataOf(files, file), path) ?? ""));
}

const partsOf = (files: PackageFiles): string[] => [...files.keys()].filter((path) => roleOf(path) === "part");
const namedIn = (files: PackageFiles, parts = partsOf(files)): string[] =>
  parts.flatMap((part) => keysIn(dataOf(files, part)));

/** Names another picture there, or none. The file of the last one goes, unless something else may name it. */
export function withKey(files: PackageFiles, slot: Slot, key: string | undefined): PackageFiles {
  const [old, next] = [keyAt(files, slot), withField(files, slot.file, slot.path, key)];
  const path = listPictures(next).paths.get(old);
  const isWanted = namedIn(next).includes(old) || partsOf(next).some((part) => read(next, part).fault);
  return path && !isWanted ? withFile(next, path, null) : next;
}

/** A key that no picture has, and that nothing else names. */
function freshKey(files: PackageFiles, slot: Slot, reserved: readonly string[]): string {
  const words = foldName(subjectOf(slot)).match(/[a-z\d]+/g) ?? ["picture"];
  return freshName(words.join("-"), [...namedIn(files), ...listPictures(files).paths.keys(), ...reserved], 40, "-");
}

/** With no picture there. A part of the theme must still have a key. */
export function withoutPicture(files: PackageFiles, slot: Slot, reserved: readonly string[]): PackageFiles {
  const bare = withKey(files, slot, undefined);
  if (slot.path.at(-1) === "insetKey") return bare;
  return new Map([...withKey(files, slot, freshKey(bare, slot, reserved))].filter(([path]) => bare.has(path)));
}

export interface Encoded {
  readonly bytes: Bytes;
  readonly extension: string;
}

/**
 * Puts a new picture there, and changes no other that could be seen. `reserved` are the game's keys. A Memory that names
 * its card's picture before there is one gets it too.
 */
export function withPicture(
  files: PackageFiles,
  slot: Slot,
  { bytes, extension }: Encoded,
  reserved: readonly string[],
): PackageFiles {
  const [old, bare] = [keyAt(files, slot), withKey(files, slot, undefined)];
  const taken = [...namedIn(bare, [slot.file]), ...listPictures(bare).paths.keys(), ...reserved];
  const key = /^[\w-]+$/.test(old) && !taken.includes(old) ? old : freshKey(bare, slot, reserved);
  // From `files`, so that the field stays where it was written.
  const named = withKey(files, slot, key);
  const replaced = listPictures(named).paths.get(key);
  return withFile(replaced ? withFile(named, replaced, null) : named, `assets/${key}.${extension}`, bytes);
}
