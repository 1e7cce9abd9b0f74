import { formatFileProblem } from "@walkers-wake/worlds/package";
import type { PackPackage } from "@walkers-wake/worlds/packs";
import { useEffect, useRef, useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import { dropped } from "../../services/mods/drop.ts";
import { readMod } from "../../services/mods/read.ts";
import type { Mod, NewMod } from "../../services/mods/stored.ts";
import { messageOf } from "../../services/saves/refused.ts";
import { type Named, nameOf, type Question } from "./dialogs.tsx";
import { replacementOf } from "./replacement.ts";

interface Shelf {
  remove(id: string): Promise<void>;
}

export function namedOf({ entry, version }: Mod): Named {
  return { name: entry.meta.name, version };
}

export interface Installer {
  /** What is being done, or was done last. */
  readonly status: string;
  readonly asking: { readonly question: Question; onAnswer(isYes: boolean): void } | null;
  offer(files: readonly File[]): void;
  /** One that has been read already. */
  add(mod: NewMod | PackPackage, onAdded: () => void): void;
  /** It asks first, unless the thing could not be read, and so has no name. */
  remove(from: Shelf, id: string, mod?: Named): void;
  change(job: () => Promise<void>, done: string): void;
}

/** Takes files and removals one at a time, since each may need an answer. */
export function useInstaller(): Installer {
  const { mods } = useGame().saves;
  // An object, so that the same words twice still draw the list again.
  const [{ status }, setStatus] = useState({ status: "" });
  const [asking, setAsking] = useState<Installer["asking"]>(null);
  const queue = useRef(Promise.resolve());

  function ask(question: Question): Promise<boolean> {
    return new Promise<boolean>((onAnswer) => setAsking({ question, onAnswer })).finally(() => setAsking(null));
  }

  function enqueue(job: () => Promise<string>): void {
    queue.current = queue.current.then(async () => setStatus({ status: await job() }));
  }

  async function explain(title: string, file: string, lines: string[]): Promise<string> {
    await ask({ about: "refusal", title, file, lines });
    return "";
  }

  /** Gives no words if the player keeps the one that it would replace. */
  async function accept(mod: NewMod | PackPackage): Promise<string> {
    const packs = "pack" in mod ? await mods.openPacks() : undefined;
    const named = "pack" in mod ? mod.pack : namedOf(mod);
    const old = "pack" in mod ? packs?.find(mod.pack.id)?.pack : [mods.find(mod.entry.id) ?? []].flat().map(namedOf)[0];
    if (old && !(await ask({ about: "update", mod: named, old }))) return "";
    await ("pack" in mod ? packs?.install(mod) : mods.install(mod));
    const isUpdate = old && replacementOf(old.version, named.version) === "newer";
    return isUpdate ? `Updated to ${nameOf(named)}.` : `Installed ${nameOf(named)}.`;
  }

  async function install(file: File): Promise<string> {
    const refuse = (lines: string[]): Promise<string> => explain("It was not installed", file.name, lines);
    setStatus({ status: `Reading ${file.name}…` });
    try {
      const { value: mod, problems } = await readMod(file, mods.registry);
      const errors = problems.filter(({ severity }) => severity === "error");
      if (!mod) return refuse(errors.map((error) => formatFileProblem(error.file ? "" : file.name, error)));
      return await accept(mod);
    } catch (error) {
      return refuse([messageOf(error)]);
    }
  }

  const offer = (files: readonly File[]): void => {
    for (const file of files) enqueue(() => install(file));
  };
  const drop = (from: Shelf, id: string, name: string): Promise<string> =>
    from.remove(id).then(
      () => `Removed ${name}.`,
      (error) => explain("It was not removed", name, [messageOf(error)]),
    );
  useEffect(() => offer(dropped.splice(0)));
  return {
    status,
    asking,
    offer,
    add: (mod, onAdded) =>
      enqueue(async () => {
        const done = await accept(mod).catch((error) => explain("It was not installed", "", [messageOf(error)]));
        if (done) onAdded();
        return done;
      }),
    remove: (from, id, mod) =>
      enqueue(async () =>
        !mod || (await ask({ about: "removal", mod })) ? drop(from, id, mod ? nameOf(mod) : id) : "",
      ),
    change: (job, done) =>
      enqueue(() =>
        job().then(
          () => done,
          (error) => explain("Nothing was changed", "", [messageOf(error)]),
        ),
      ),
  };
}
