import { FORMAT_VERSION, readStored } from "@walkers-wake/engine";
import { RECORDING, type Recording } from "../run/story.ts";
import { MOST_REPLAY_BYTES, storedReplaySchema } from "./formats.ts";
import { pack, unpack } from "./pack.ts";

export async function packReplay(worldHash: string, recording: Recording): Promise<unknown> {
  return { formatVersion: FORMAT_VERSION, worldHash, data: (await pack(recording)).toBase64() };
}

/** Rejects unless it is a sound replay. */
export async function unpackReplay(record: unknown): Promise<{ worldHash: string; recording: Recording }> {
  const { formatVersion, worldHash, data } = storedReplaySchema.parse(record);
  const stored = await unpack(Uint8Array.fromBase64(data), MOST_REPLAY_BYTES);
  const { value: recording, problems } = readStored(RECORDING, stored, formatVersion);
  if (!recording) throw new Error(problems[0]?.message);
  return { worldHash, recording };
}
