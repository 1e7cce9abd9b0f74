import type { Checked } from "@walkers-wake/engine";
import { type FileProblem, gatherFiles, PACKED_EXTENSION, type PackageFiles } from "@walkers-wake/worlds/package";
import type { Bytes } from "../json/text.ts";
import type { Draft } from "./draft.ts";

const zip = (): Promise<typeof import("@walkers-wake/worlds/packed")> => import("@walkers-wake/worlds/packed");

/** What `wake pack` would write. A draft with errors goes whole, as nobody can yet say which pictures it uses. */
export async function exportDraft(draft: Draft): Promise<Checked<{ name: string; bytes: Bytes }, FileProblem>> {
  const { value, added } = draft.checked();
  const files = (added ?? value)?.files ?? draft.files;
  const name = (draft.isPack ? (added?.pack.id ?? "pack") : draft.sketch.id) + PACKED_EXTENSION;
  const { value: bytes, problems } = await (await zip()).packFiles(files);
  return { value: bytes && { name, bytes }, problems };
}

/** The files of a packed world, or of a chosen folder. They need not be valid: mending them is what a draft is for. */
export async function importFiles(chosen: readonly File[]): Promise<Checked<PackageFiles, FileProblem>> {
  const [first] = chosen;
  if (first && !first.webkitRelativePath) return (await zip()).unpack(first);
  const listing = chosen.map((file) => ({
    file,
    size: file.size,
    path: file.webkitRelativePath.replace(/^[^/]*\//, ""),
  }));
  const { value, problems } = await gatherFiles(listing, ({ file }) => file.arrayBuffer());
  return { value: value?.files ?? null, problems };
}
