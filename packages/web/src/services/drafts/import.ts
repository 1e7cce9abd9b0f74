import type { StoredDraft } from "@walkers-wake/workshop";
import * as z from "zod";
import { decodeFiles } from "../mods/import.ts";
import { freshSeed } from "../run/seed.ts";
import { SHELF } from "./shelf.ts";

export type NewDraft = Pick<StoredDraft, "id" | "name" | "files">;

const exportedSchema = z.object({ name: z.string(), files: z.unknown() });

/** Null if it is damaged. Its world need not be valid: the Workshop checks that, and its limits, as it opens it. */
export function decodeDraft(id: string, exported: unknown): NewDraft | null {
  const { data } = exportedSchema.safeParse(exported);
  const files = data && decodeFiles(data.files);
  return files ? { id, name: data.name, files: new Map(files.map(({ path, bytes }) => [path, bytes])) } : null;
}

function isAlike({ files: a }: NewDraft, { files: b }: NewDraft): boolean {
  return a.size === b.size && [...a].every(([path, bytes]) => bytes.toBase64() === b.get(path)?.toBase64());
}

/** An import replaces no draft: one that differs from the draft with its id is put beside that. */
export async function importDrafts(drafts: readonly NewDraft[]): Promise<void> {
  for (const draft of drafts) {
    const old = await SHELF.read(draft.id);
    const origin = { words: "Imported with a save", at: Date.now() };
    const header = { id: old ? freshSeed() : draft.id, name: draft.name, revision: 1, savedAt: origin.at, origin };
    if (!old || !isAlike(old, draft)) await SHELF.write(header, draft.files);
  }
}
