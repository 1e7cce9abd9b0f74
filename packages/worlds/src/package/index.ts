export { type FileProblem, formatFileProblem, type PackageFiles, roleOf, selectFiles } from "./files.ts";
export { PACKAGE_LIMITS, PACKED_EXTENSION } from "./limits.ts";
export { describePicture, listPictures } from "./pictures.ts";
export { manifestSchema, readPackage, type WorldPackage } from "./read.ts";
