export { ASSETS_FOLDER } from "./bundles.ts";
export { gatherFolder, readFolder } from "./folder.ts";
export { maskPictures } from "./masks.ts";
export { addPinned, CHECKSUMS, readPinned } from "./pinned.ts";
export { RELEASED_WORLDS, releasedFiles, releaseWorlds } from "./released.ts";
export { homeOf, isShippedFolder, shippedFolderOf } from "./shipped-worlds.ts";
export { shippedSource, starterFiles } from "./sources.ts";
