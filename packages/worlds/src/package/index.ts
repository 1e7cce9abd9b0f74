export { formatCredits, readCredits, sourcesOfRemix } from "./credits.ts";
export { digest } from "./digest.ts";
export {
  type FileProblem,
  fileError,
  formatFileProblem,
  isPack,
  type PackageFiles,
  roleOf,
  selectFiles,
} from "./files.ts";
export { gatherFiles } from "./gather.ts";
export { PACKAGE_LIMITS, PACKED_EXTENSION } from "./limits.ts";
export { describePicture, isOversize, listPictures } from "./pictures.ts";
export { readPackage, type WorldPackage } from "./read.ts";
export { manifestSchema } from "./versions.ts";
