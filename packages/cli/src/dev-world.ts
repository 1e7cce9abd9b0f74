import { counted } from "@walkers-wake/engine";
import type { Routes } from "@walkers-wake/web/site";
import { fileError, formatFileProblem } from "@walkers-wake/worlds/package";
import { whyAdrift } from "./find-world.ts";
import { printError } from "./output.ts";
import { packFolder } from "./pack-folder.ts";

/** A package that is being written, as the pages that play it should know it. */
export class DevWorld {
  /** The last version that was valid. */
  private packed: Uint8Array<ArrayBuffer> = new Uint8Array();
  /** For an add-on pack, the world that it extends, unless that is shipped. */
  private base: Uint8Array<ArrayBuffer> = new Uint8Array();
  private report = "";
  private readonly pages = new Set<ReadableStreamDefaultController<string>>();

  constructor(private readonly folder: string) {}

  readonly routes: Routes = {
    "/dev/world": () => new Response(this.packed, { headers: { "Cache-Control": "no-store" } }),
    "/dev/base": () => new Response(this.base, { headers: { "Cache-Control": "no-store" } }),
    "/dev/events": (request, server) => {
      server.timeout(request, 0);
      const start = (page: ReadableStreamDefaultController<string>): void => {
        this.pages.add(page);
        request.signal.addEventListener("abort", () => this.pages.delete(page));
        page.enqueue(this.report);
      };
      return new Response(new ReadableStream({ start }), { headers: { "Content-Type": "text/event-stream" } });
    },
  };

  /** Reads the folder again. If anything has changed, the terminal and the pages are told. */
  async refresh(): Promise<void> {
    const { value, problems: found } = await packFolder(this.folder);
    const { added, base, value: world } = value?.read ?? {};
    const isAdrift = added && !world && added.pack.extends !== "journey";
    const [packed, problems] = isAdrift ? [null, [fileError("", whyAdrift(added.pack.extends))]] : [value, found];
    this.base =
      (base && (await (await import("@walkers-wake/worlds/packed")).packFiles(base)).value) ?? new Uint8Array();
    const faults = problems.filter(({ severity }) => severity === "error");
    const errors = faults.map((problem) => formatFileProblem(problem.file ? "" : this.folder, problem));
    const build = packed ? Bun.hash(packed.bytes).toString(36) : null;
    const report = `data: ${JSON.stringify({ build, errors })}\n\n`;
    if (report === this.report) return;
    this.report = report;
    this.packed = packed?.bytes ?? this.packed;
    for (const problem of build ? problems : faults) printError(formatFileProblem(this.folder, problem));
    printError(
      build
        ? `Loaded, with ${counted(problems.length, "warning")}.`
        : `Not loaded: ${counted(errors.length, "error")}.`,
    );
    for (const page of this.pages) page.enqueue(report);
  }
}
