import { join } from "node:path";
import { formatEffectList, formatEffectReference } from "@walkers-wake/worlds/authoring";

export const MANUAL = join(import.meta.dir, "../../.lore/reference");

/** The pages that are written from the engine's table, wholly or in part, as they should now read. */
export async function generatedPages(): Promise<Map<string, string>> {
  const guide = join(MANUAL, "worlds/authoring/theme-authoring.md");
  const list = formatEffectList("../../modding/effects.md");
  return new Map([
    [join(MANUAL, "modding/effects.md"), formatEffectReference()],
    [guide, (await Bun.file(guide).text()).replace(/^\[`\w+`\]\(\.\.\/\.\.\/modding\/effects\.md.*$/m, () => list)],
  ]);
}
