import type { Profile } from "@walkers-wake/progression";
import { costOfGivingUp } from "../../services/saves/giving-up.ts";
import type { SavedRun } from "../../services/saves/saves.ts";

export function costOfAbandoning({ slot, run }: Pick<SavedRun, "slot" | "run">, profile: Profile): string {
  if (slot === "practice") return "It is practice, so nothing is recorded.";
  const { isMod, daily, packs } = run.info;
  return costOfGivingUp("run", { streak: isMod || packs ? 0 : profile.streak, daily: profile.daily }, daily);
}
