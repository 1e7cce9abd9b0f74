// Runs every *.slow.ts that needs no browser or install, or those whose path has one of the arguments in it.
import { join } from "node:path";

const ROOT = join(import.meta.dir, "../..");
const words = process.argv.slice(2);
const files = ["packages/*/{src,test}/**/*.slow.{ts,tsx}", "tools/{art,release}/*.slow.ts"]
  .flatMap((pattern) => [...new Bun.Glob(pattern).scanSync(ROOT)])
  .filter((path) => words.length === 0 || words.some((word) => path.includes(word)));

if (files.length === 0) {
  console.error(`No slow test has ${words.join(" or ")} in its path.`);
  process.exit(1);
}
const command = [process.execPath, "test", "--parallel", "--timeout=300000", ...files.map((path) => `./${path}`)];
process.exitCode = await Bun.spawn(command, { cwd: ROOT, stdio: ["inherit", "inherit", "inherit"] }).exited;
