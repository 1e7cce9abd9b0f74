import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core.js";
import sharp from "sharp";
import { formatFileProblem, readPackage } from "../src/package/index.ts";
import { ROOT } from "./bundles.ts";

export const TEMPLATE = join(ROOT, "packages/worlds/template");

const PARTS = ["cards", "meta", "theme", "feats"];

export const encode = (text) => new TextEncoder().encode(text);

/** The files of the world that `wake new` writes, after `change` has had its way with their data. */
export function templateFiles(change = () => {}, more = {}) {
  const data = Object.fromEntries(
    PARTS.map((part) => [part, JSON.parse(readFileSync(join(TEMPLATE, `${part}.json`), "utf8"))]),
  );
  change(data);
  const texts = Object.entries(data).map(([part, value]) => [`${part}.json`, encode(JSON.stringify(value, null, 2))]);
  return new Map([...texts, ...Object.entries(more)]);
}

/** Its problems as they are printed, less the pictures that it lacks from the start. */
export const linesOf = ({ problems }) =>
  problems.map((problem) => formatFileProblem("", problem)).filter((line) => !/picture "[\w-]+" is missing/.test(line));

export const linesFor = (change, more) => linesOf(readPackage(templateFiles(change, more)));

export const picture = async (format, width = 8, height = 8, background = "#c33") =>
  new Uint8Array(
    await sharp({ create: { width, height, channels: 3, background } })
      .toFormat(format)
      .toBuffer(),
  );

/** A zip as another program makes it, within no limit. */
export async function zipOf(files, options) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, level: 0, ...options });
  for (const [path, bytes] of files) await zip.add(path, new Uint8ArrayReader(bytes));
  return zip.close();
}
