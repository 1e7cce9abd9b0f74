import * as z from "zod";
import { Refused } from "../saves/refused.ts";
import type { NewMod } from "./stored.ts";

export function decodeFiles(
  exported: unknown,
): { path: string; bytes: Uint8Array<ArrayBuffer>; size: number }[] | null {
  try {
    return Object.entries(z.record(z.string(), z.string()).parse(exported)).map(([path, text]) => {
      const bytes = Uint8Array.fromBase64(text);
      return { path, bytes, size: bytes.length };
    });
  } catch {
    return null;
  }
}

/** Validates an exported mod as it would a dropped file. If it is not valid, this gives the reason. */
export async function importMod(id: string, exported: unknown): Promise<NewMod | string> {
  const [{ formatFileProblem, readPackage, selectFiles }, { toMod }] = await Promise.all([
    import("@walkers-wake/worlds/package"),
    import("./read.ts"),
  ]).catch(() =>
    Promise.reject(new Refused("This save’s mods could not be checked. Go online, reload, and try again.")),
  );
  const files = decodeFiles(exported);
  if (!files) return "its files have been altered";
  const chosen = selectFiles(files);
  const { value, problems } = chosen.value
    ? readPackage(new Map(chosen.value.map(({ path, bytes }) => [path, bytes])), { isInstalling: true })
    : { ...chosen, value: null };
  const error = problems.find(({ severity }) => severity === "error");
  if (value?.entry.id === id) return toMod(value);
  return error ? formatFileProblem(id, error) : "it has another id";
}
