export const PACKED_EXTENSION = ".wakeworld";

const MIB = 2 ** 20;

/** The same for a folder and for a packed world. Sizes are in bytes. */
export const PACKAGE_LIMITS = {
  packed: 16 * MIB,
  unpacked: 32 * MIB,
  files: 1000,
  json: MIB / 2,
  picture: 4 * MIB,
  /** A picture in a folder, before `wake pack` shrinks it. */
  original: 64 * MIB,
  /** The files of a folder or a zip that are looked through, whether or not they are read. */
  listed: 100_000,
  /** In pixels. */
  pictureSide: 2048,
  /** Of all its pictures together: once decoded, each pixel takes four bytes. */
  pixels: 50_000_000,
} as const;

export function mebibytes(bytes: number): string {
  return `${Math.ceil((bytes / MIB) * 10) / 10} MiB`;
}
