// Random runs against the engine's invariants, and then random input in a browser. --quick is the engine alone, briefly.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Share } from "./worker.ts";

const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;
const RUNS = quick ? 10_000 : 1_000_000;
const BROWSER_INPUTS = 2000;
const SHARE = 2500;
const ROOT = join(import.meta.dir, "../..");

let [next, actions, journeys, failures] = [0, 0, 0, 0];

async function keepBusy(): Promise<void> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url));
  while (next < RUNS && failures === 0) {
    const from = next;
    next += SHARE;
    const share = await new Promise<Share>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Share>) => resolve(data);
      worker.onerror = reject;
      worker.postMessage([from, from + SHARE]);
    });
    actions += share.actions;
    journeys += share.journeys;
    failures += share.failures.length;
    for (const { run, fault, replay } of share.failures) {
      const kind = "atlas" in replay ? "Journey" : "Run";
      const file = `test-results/soak-${kind.toLowerCase()}-${run}.replay.json`;
      await Bun.write(join(ROOT, file), JSON.stringify(replay));
      console.error(`${kind} ${run}: ${fault}. See it with: bun run wake replay ${file}`);
    }
    if ((from + SHARE) % 100_000 === 0) console.log(`${from + SHARE} runs`);
  }
  worker.terminate();
}

await Promise.all(Array.from({ length: availableParallelism() }, keepBusy));
if (failures > 0) process.exit(1);
console.log(`${RUNS} random runs, ${journeys} Journeys and ${actions} actions broke no invariant.`);
if (!quick) {
  const env = { ...process.env, WAKE_SOAK_INPUTS: String(BROWSER_INPUTS) };
  const browser = Bun.spawn(["bun", "run", "test:browser", "soak"], {
    cwd: ROOT,
    env,
    stdio: ["ignore", "inherit", "inherit"],
  });
  process.exitCode = await browser.exited;
}
