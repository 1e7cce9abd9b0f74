import { hashJson } from "../model/hash.ts";
import type { GameState } from "../model/state.ts";
import { projectionOne } from "./projection-1.ts";
import { projectionTwo } from "./projection-2.ts";

/**
 * What a state's hash covers, by version, from 1. Released links hold these hashes, so a projection must give the same
 * value for ever. To cover more, add another.
 */
const PROJECTIONS: readonly ((state: GameState) => unknown)[] = [projectionOne, projectionTwo];

/** 32 hex digits. From version 2, the version and a colon come before them. */
export function hashState(state: GameState, version: number = PROJECTIONS.length): string {
  const project = PROJECTIONS[version - 1];
  if (!project) throw new RangeError(`There is no version ${version} of a state's hash`);
  return (version === 1 ? "" : `${version}:`) + hashJson(project(state));
}

/** Whether `hash` is this state's, in any version. */
export function hasHash(state: GameState, hash: string): boolean {
  return PROJECTIONS.some((_, index) => hashState(state, index + 1) === hash);
}
