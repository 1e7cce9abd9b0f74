import { Failure } from "./failure.ts";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "Its folder does not exist",
  ENOTDIR: "Its folder does not exist",
  EISDIR: "This is a folder, not a file",
  EACCES: "Permission to write it was denied",
};

export function cannotWrite(file: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw new Failure(`${file}: error: ${REASONS[error.code ?? ""] ?? error.message}`);
  };
}
