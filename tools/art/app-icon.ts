// Renders the installed app's icon from the page's own, with the margin that a masked icon needs.
import { join } from "node:path";
import sharp from "sharp";

const ROOT = join(import.meta.dir, "../..");
const [SIZE, MARGIN, background] = [512, 56, "#0a121d"];

await sharp(join(ROOT, "packages/web/src/icon.svg"), { density: 1200 })
  .resize(SIZE - 2 * MARGIN)
  .flatten({ background })
  .extend({ top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN, background })
  .png({ palette: true })
  .toFile(join(ROOT, "assets/shared/app-icon.png"));
