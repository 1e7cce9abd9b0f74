import type { Stamp } from "@walkers-wake/engine";
import type { JSX } from "preact";

export function packNames(packs: readonly Stamp[]): string {
  return packs.map(({ name, version }) => (version ? `${name} ${version}` : name)).join(", ");
}

/** Says which add-on packs a run or a Journey has, if any. */
export function PacksOn({
  packs,
  isFinal,
}: {
  packs: readonly Stamp[] | undefined;
  isFinal?: boolean;
}): JSX.Element | null {
  if (!packs) return null;
  return (
    <p>
      <b>Modded</b> with {packNames(packs)}.{" "}
      {isFinal
        ? "It was counted apart, and earns no feats or depths."
        : "It is counted apart, and earns no feats or depths."}
    </p>
  );
}
