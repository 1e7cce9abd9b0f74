// A draft's id is its name and a random tag, so that two authors who choose one name do not replace each other's work.
import { MAX_NAME_LENGTH } from "@walkers-wake/engine";
import { isPack, type PackageFiles } from "@walkers-wake/worlds/package";
import { childOf } from "../json/paths.ts";
import { dataOf, MANIFEST, META, PACK, withField } from "./files.ts";
import { FIRST_VERSION, withWorldId } from "./remix.ts";

/** With no vowel, a tag spells nothing. It starts with a digit and a letter, which a word or a year does not. */
const [DIGITS, LETTERS] = ["23456789", "bcdfghjkmnpqrstvwxz"];
const TAG = /-(\d[a-z][a-z\d]{3})$/;
/** The template's, which drafts had before ids were tagged. */
const UNTAGGED = /^my-world(-\d+)?$/;

function freshTag(): string {
  const alphabets = [DIGITS, LETTERS, ...Array<string>(3).fill(DIGITS + LETTERS)];
  const rolls = crypto.getRandomValues(new Uint32Array(alphabets.length));
  return alphabets.map((letters, at) => letters[(rolls[at] ?? 0) % letters.length]).join("");
}

export function idFor(name: string, tag = freshTag()): string {
  const plain = name.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  const stem = (plain.toLowerCase().match(/[a-z\d]+/g) ?? ["mod"]).join("-");
  return `${stem.slice(0, MAX_NAME_LENGTH - tag.length - 1).replace(/-$/, "")}-${tag}`;
}

/** The file that has a package's name, and the field there that has its id. */
export function homeOfId(files: PackageFiles): [file: string, field: string] {
  return isPack(files) ? [PACK, "packId"] : [META, "worldId"];
}

export function identityOf(files: PackageFiles): { id: string; name: string; version: string } {
  const [file, field] = homeOfId(files);
  const text = (from: string, key: string): string => String(childOf(dataOf(files, from), key) ?? "");
  return { id: text(file, field), name: text(file, "name"), version: text(MANIFEST, "version") };
}

/** Gives a world or a pack another id, in every file that says it. */
export function withId(files: PackageFiles, id: string): PackageFiles {
  if (!isPack(files)) return withWorldId(files, id);
  const isNamedSo = childOf(dataOf(files, MANIFEST), "name") === identityOf(files).id;
  return withField(isNamedSo ? withField(files, MANIFEST, ["name"], id) : files, PACK, ["packId"], id);
}

/** It does until it is edited, or until a second version shows that players have it. */
export function followsName(files: PackageFiles): boolean {
  const { id, name, version } = identityOf(files);
  const tag = TAG.exec(id)?.[1];
  return version === FIRST_VERSION && (tag ? id === idFor(name, tag) : UNTAGGED.test(id));
}

/** `edited`, with an id that suits its name if that has changed and the id was following it. */
export function withIdFollowing(old: PackageFiles, edited: PackageFiles): PackageFiles {
  const [before, { name }] = [identityOf(old), identityOf(edited)];
  return name !== before.name && followsName(old) ? withId(edited, idFor(name, TAG.exec(before.id)?.[1])) : edited;
}
