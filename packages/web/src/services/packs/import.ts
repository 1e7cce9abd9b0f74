import { MOST_PACKS } from "@walkers-wake/engine";
import { formatFileProblem, selectFiles } from "@walkers-wake/worlds/package";
import { type PackPackage, readPack } from "@walkers-wake/worlds/packs";
import * as z from "zod";
import { decodeFiles } from "../mods/import.ts";
import { keptFiles } from "../mods/read.ts";
import type { Change } from "../saves/connection.ts";
import { type List, storingList, storingPack } from "./stored.ts";

const exportedSchema = z.object({ isOn: z.boolean(), files: z.unknown() });

function validate(exported: unknown): PackPackage | string {
  const files = decodeFiles(exported);
  if (!files) return "its files have been altered";
  const chosen = selectFiles(files);
  const read = chosen.value && readPack(new Map(chosen.value.map(({ path, bytes }) => [path, bytes])));
  const error = (read ?? chosen).problems.find(({ severity }) => severity === "error");
  return read?.value ?? (error ? formatFileProblem("", error) : "");
}

/** What stores an exported save's add-on packs, in their order. One that is not valid is set aside. */
export function importPacks(
  all: readonly unknown[],
  setAside: (name: string, value: unknown, fault: string) => void,
): { changes: Change[]; count: number } {
  const list: List = [];
  const changes = all.flatMap((exported, place) => {
    const { isOn = false, files } = exportedSchema.safeParse(exported).data ?? {};
    const read = list.length < MOST_PACKS ? validate(files) : `there can be only ${MOST_PACKS}`;
    if (typeof read !== "string" && !list.some(({ id }) => id === read.pack.id)) {
      list.push({ id: read.pack.id, isOn });
      return storingPack(read.pack, keptFiles(read.files));
    }
    const why = typeof read === "string" ? read : "another has its id";
    setAside(`packs ${place + 1}`, exported, `Add-on pack ${place + 1} is not valid: ${why}.`);
    return [];
  });
  return { changes: list.length > 0 ? [...changes, storingList(list)] : [], count: list.length };
}
