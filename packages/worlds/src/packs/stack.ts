import type { Stamp } from "@walkers-wake/engine";
import { type Atlas, atlasOf } from "@walkers-wake/journey";
import { BOOK } from "@walkers-wake/journey/book";
import { OF_PACKS } from "../messages/packs.ts";
import type { WorldEntry } from "../schema/bundle.ts";
import { SHARED_TEMPLATES } from "../shared/index.ts";
import type { Extended } from "./additions.ts";
import { extendBook } from "./journey.ts";
import { type Pack, THE_JOURNEY } from "./schema.ts";
import { extendWorld } from "./world.ts";

/** Something that a player should know of one pack in a stack. */
export interface Remark {
  readonly packId: string;
  readonly isLeftOut: boolean;
  readonly text: string;
}

export interface Stack<T> {
  readonly value: T;
  readonly applied: readonly Pack[];
  readonly remarks: readonly Remark[];
}

function whyNot({ problems }: Extended<unknown>): string {
  return problems.find(({ severity }) => severity === "error")?.message ?? "";
}

/** Applies packs from first to last, so a later one's card replaces an earlier one's. One that does not fit is left out. */
function stack<T>(base: T, packs: readonly Pack[], extend: (base: T, pack: Pack) => Extended<T>): Stack<T> {
  const [applied, remarks]: [Pack[], Remark[]] = [[], []];
  const owners = new Map<string, Pack>();
  let value = base;
  for (const pack of packs) {
    const result = extend(value, pack);
    const say = (text: string): unknown => remarks.push({ packId: pack.id, isLeftOut: !result.value, text });
    const shared = Map.groupBy(
      result.claims.filter((claim) => owners.has(claim)),
      (claim) => owners.get(claim) as Pack,
    );
    if (!result.value) {
      const fitsAlone = applied.length > 0 && extend(base, pack).value !== null;
      const rivals = (shared.size > 0 ? [...shared.keys()] : applied).map(({ name }) => name);
      const why = whyNot(result);
      say(fitsAlone ? OF_PACKS.clashes(pack.name, rivals, why) : OF_PACKS.misfit(pack.name, why));
      continue;
    }
    for (const [rival, claims] of shared) say(OF_PACKS.overrides(pack.name, rival.name, claims));
    for (const claim of result.claims) owners.set(claim, pack);
    applied.push(pack);
    value = result.value;
  }
  return { value, applied, remarks };
}

/** A world with those of `packs` that extend it. With none, it is the same object. */
export function stackWorld(entry: WorldEntry, packs: readonly Pack[]): Stack<WorldEntry> {
  const { value: world, ...rest } = stack(
    entry.world,
    packs.filter((pack) => pack.extends === entry.id),
    extendWorld,
  );
  const { origin: _, ...plain } = entry;
  return { ...rest, value: world === entry.world ? entry : Object.freeze({ ...plain, world }) };
}

function stampOf({ id, name, version }: Pack): Stamp {
  return { id, name, ...(version && { version }) };
}

/** The Atlas of a Journey across these worlds, with the packs of the Journey and those of each world. */
export function stackJourney(entries: readonly WorldEntry[], packs: readonly Pack[]): Stack<Atlas> {
  const book = stack(
    BOOK,
    packs.filter((pack) => pack.extends === THE_JOURNEY),
    extendBook,
  );
  const worlds = entries.map((entry) => stackWorld(entry, packs));
  const stacks = [book, ...worlds];
  const applied = packs.filter((pack) => stacks.some((each) => each.applied.includes(pack)));
  const visitors = worlds.map(({ value: { meta, world, passage } }) => ({ name: meta.name, world, passage }));
  const atlas = atlasOf(book.value, SHARED_TEMPLATES, visitors);
  return {
    value: applied.length > 0 ? Object.freeze({ ...atlas, packs: applied.map(stampOf) }) : atlas,
    applied,
    remarks: stacks.flatMap(({ remarks }) => remarks),
  };
}
