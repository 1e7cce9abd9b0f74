export async function bytesOf(source: Blob | ReadableStream): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (source instanceof ReadableStream ? new Response(source) : source).arrayBuffer());
}

/** JSON, gzipped. The gzip trailer's checksum finds any damage. */
export async function pack(value: unknown): Promise<Uint8Array<ArrayBuffer>> {
  return bytesOf(new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream("gzip")));
}

export class TooLarge extends Error {}

/** In bytes. A browser inflates all that it is handed at once, and gzip can grow a thousandfold. */
const SLICE = 2 ** 14;

/** Rejects damaged data, and stops as soon as it would unpack to more than `mostBytes`. */
export async function inflate(bytes: Uint8Array<ArrayBuffer>, mostBytes: number): Promise<Uint8Array> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > mostBytes) controller.error();
      else controller.enqueue(chunk);
    },
  });
  let at = 0;
  const slices = new ReadableStream<Uint8Array<ArrayBuffer>>({
    pull(controller) {
      if (at >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(at, at + SLICE));
      at += SLICE;
    },
  });
  // Chromium puts an error of its own in place of the stream's.
  return bytesOf(slices.pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit)).catch((error) => {
    throw size > mostBytes ? new TooLarge("It unpacks to too much") : error;
  });
}

/** Whoever takes a failure of `unpack` for damage waits for this first, since it fails with the connection. */
export function loadParser(): Promise<typeof import("./parse-json.ts")> {
  return import("./parse-json.ts");
}

export async function unpack(bytes: Uint8Array<ArrayBuffer>, mostBytes: number): Promise<unknown> {
  const { parseJson } = await loadParser();
  const { value, problems } = parseJson(await inflate(bytes, mostBytes), mostBytes);
  if (!value) throw new Error(problems[0]?.message);
  return value.data;
}
