import { readPackage } from "../src/package/index.ts";
import { readPack, starterPack } from "../src/packs/index.ts";
import { encode, templateFiles } from "./packages.ts";

/** The small world that `wake new` writes, whose numbers no retuning changes. */
export const HOME = readPackage(templateFiles()).value.entry;
export const WORLDS = new Map([[HOME.id, HOME]]);

const filesOf = (data, more) =>
  new Map([
    ...Object.entries(data).map(([file, value]) => [file, encode(JSON.stringify(value, null, 2))]),
    ...Object.entries(more),
  ]);

/** A pack named for its id. It extends HOME unless `placing` says otherwise. */
export const packFilesOf = (packId, placing = {}, cards = {}, more = {}) =>
  filesOf(
    {
      "pack.json": {
        formatVersion: 1,
        packId,
        name: packId.toUpperCase(),
        tagline: "More.",
        extends: HOME.id,
        ...placing,
      },
      "cards.json": cards,
    },
    more,
  );

export const packOf = (...args) => readPack(packFilesOf(...args)).value.pack;

/** What `wake new --extends` writes. */
export const starterFilesFor = (id, world, more = {}) => filesOf(starterPack(id, id.toUpperCase(), world), more);
