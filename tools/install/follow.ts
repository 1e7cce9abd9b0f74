import { join } from "node:path";
import { pathToFileURL } from "node:url";

interface Server {
  readonly url: string;
  readonly child: Bun.Subprocess;
}

/** A reader of the manual, in an empty folder. */
export class Reader implements AsyncDisposable {
  /** By the name of the `wake` command that is still serving. */
  readonly servers = new Map<string, Server>();
  private output = "";

  constructor(
    readonly folder: string,
    /** What stands for `/path/to/walkers-wake`. */
    private readonly clone: string,
  ) {}

  /** Runs each `sh` block, saves or patches the file that a block names, and finds each `text` block in the last output. */
  async follow(page: string): Promise<void> {
    for (const [, language, file, body = ""] of page.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm)) {
      const lines = body.trimEnd().split("\n");
      if (language === "sh") for (const line of lines) await this.run(line);
      else if (language === "text") this.find(body.trim());
      else if (language === "diff") await this.patch(join(this.folder, file ?? ""), lines);
      else await Bun.write(join(this.folder, file ?? ""), body);
    }
  }

  /** Throws unless it succeeds or, if it ends in `# fails`, unless it fails. */
  async run(line: string): Promise<string> {
    const command = line.replace(/ # fails$/, "");
    const serves = /wake (play|dev)\b/.exec(command)?.[1];
    const child = Bun.spawn(this.wordsOf(command), {
      cwd: this.folder,
      env: { ...process.env, PORT: "0" },
      stdout: "pipe",
      stderr: "pipe",
    });
    const errors = new Response(child.stderr).text();
    if (serves) {
      this.output = new TextDecoder().decode((await child.stdout.getReader().read()).value);
      const [url] = /http:\S+/.exec(this.output) ?? [];
      if (!url) throw new Error(`${command} gave no address:\n${await errors}`);
      this.servers.set(serves, { url, child });
    } else {
      this.output = (await new Response(child.stdout).text()) + (await errors);
      if ((await child.exited) !== Number(line.endsWith("# fails")))
        throw new Error(`${command} exited with ${child.exitCode}:\n${this.output}`);
    }
    return this.output;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const { child } of this.servers.values()) child.kill();
    await Promise.all(Array.from(this.servers.values(), ({ child }) => child.exited));
  }

  /** No shell is used, so a command that would mean something else in PowerShell or cmd is refused. */
  private wordsOf(command: string): string[] {
    const [program, ...words] = command.split(" ");
    if (program !== "bun" || /[^\w ./:+-]/.test(command)) throw new Error(`${command} depends on the shell`);
    const placed = (word: string): string =>
      word
        .replace("file:///path/to/walkers-wake", pathToFileURL(this.clone).href)
        .replace("/path/to/walkers-wake", this.clone)
        .replace("/path/to/this-folder", this.folder);
    return [process.execPath, ...words.map(placed)];
  }

  private find(text: string): void {
    if (!this.output.includes(text)) throw new Error(`The manual says:\n${text}\nThe command said:\n${this.output}`);
  }

  private async patch(path: string, lines: readonly string[]): Promise<void> {
    const side = (other: string): string =>
      lines.flatMap((line) => (line[0] === other ? [] : line.slice(1))).join("\n");
    const text = await Bun.file(path).text();
    if (!text.includes(side("+"))) throw new Error(`${path} does not have:\n${side("+")}`);
    await Bun.write(
      path,
      text.replace(side("+"), () => side("-")),
    );
  }
}
