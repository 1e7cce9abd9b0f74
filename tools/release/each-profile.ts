import { afterEach, beforeEach, mock } from "bun:test";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { exportSaves } from "../../packages/web/src/services/saves/export.ts";
import { Saves } from "../../packages/web/src/services/saves/saves.ts";
import { freshProfile } from "./profile.ts";

/** Gives each test of the calling file a `freshProfile`, and takes away its mocks afterwards. */
export function freshProfileEach(): void {
  let profile: Disposable | undefined;
  beforeEach(() => {
    profile = freshProfile();
  });
  afterEach(() => {
    mock.restore();
    profile?.[Symbol.dispose]();
  });
}

export const open = (registry = worldDataRegistry): Promise<Saves> => Saves.open(registry);
export const exported = async (saves: Saves): Promise<unknown> => JSON.parse((await exportSaves(saves)).text);
export const said = (saves: Saves): string => saves.notices.map(({ text }) => text).join();
