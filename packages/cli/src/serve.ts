import { type Routes, type Site, serveSite } from "@walkers-wake/web/site";
import { Option } from "commander";
import { Failure } from "./failure.ts";
import { type JsonOption, wholeNumber } from "./options.ts";
import { print, printJson } from "./output.ts";

export interface ServeOptions extends JsonOption {
  readonly port: number;
}

export function portOption(usual: number): Option {
  return new Option("--port <n>", "the port; 0 takes any free one")
    .env("PORT")
    .default(usual)
    .argParser(wholeNumber(0, 65535));
}

/** Serves a site, and says where. */
export function serve(name: string, site: Site, { port, json }: ServeOptions, routes?: Routes): void {
  let url: string;
  try {
    url = `http://localhost:${serveSite(site, port, routes).port}/`;
  } catch (error) {
    throw new Failure(
      `error: Cannot serve on port ${port}: ${(error as Error).message} Choose another with --port or PORT.`,
    );
  }
  if (json) printJson({ url });
  else print(`${name} is at ${url} (Ctrl+C stops it)`);
}
