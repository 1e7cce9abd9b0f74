// Runs the WebKit test on dist/. Where WebKit cannot be had it says so, and that is a failure only if `CI` is set.
import { run, THIS_MACHINE } from "../test/host.ts";
import { findWebKit, NO_WEBKIT } from "../test/webkit.ts";

if (await findWebKit(THIS_MACHINE)) {
  const screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x900x24"];
  process.exitCode = (await run([...screen, process.execPath, "test", "./tools/webkit/play.slow.ts"])) ? 0 : 1;
} else {
  console.error(`\n${NO_WEBKIT}\n`);
  process.exitCode = process.env.CI ? 1 : 0;
}
