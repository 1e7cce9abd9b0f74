export { readFolder } from "./folder.ts";
export { isShippedFolder, SHIPPED_PACKAGES, shippedFolderOf } from "./shipped-packages.ts";
