import { FORMAT_VERSION, type Format, readStored } from "@walkers-wake/engine";
import { RECORDING, type Recording } from "../run/story.ts";
import { MOST_REPLAY_BYTES, storedReplaySchema } from "./formats.ts";
import { pack, unpack } from "./pack.ts";

/** For a Journey, `worldHash` is its Atlas's. */
export async function packReplay(worldHash: string, recording: object): Promise<unknown> {
  return { formatVersion: FORMAT_VERSION, worldHash, data: (await pack(recording)).toBase64() };
}

/** Rejects unless it is a sound replay. */
export async function unpackRecording<T>(
  format: Format<T>,
  record: unknown,
): Promise<{ worldHash: string; recording: T }> {
  const { formatVersion, worldHash, data } = storedReplaySchema.parse(record);
  const stored = await unpack(Uint8Array.fromBase64(data), MOST_REPLAY_BYTES);
  const { value: recording, problems } = readStored(format, stored, formatVersion);
  if (!recording) throw new Error(problems[0]?.message);
  return { worldHash, recording };
}

export function unpackReplay(record: unknown): Promise<{ worldHash: string; recording: Recording }> {
  return unpackRecording(RECORDING, record);
}
