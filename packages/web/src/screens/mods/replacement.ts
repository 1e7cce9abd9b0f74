import { compareVersions, validate } from "compare-versions";

/** What one version of a mod is to another that is installed. Over one that gave no version, any file counts as newer. */
type Replacement = "newer" | "older" | "other";

export function replacementOf(installed: string | undefined, offered: string | undefined): Replacement {
  if (installed === undefined) return "newer";
  if (offered === undefined || !validate(installed) || !validate(offered)) return "other";
  const order = compareVersions(offered, installed);
  return order === 0 ? "other" : order > 0 ? "newer" : "older";
}
