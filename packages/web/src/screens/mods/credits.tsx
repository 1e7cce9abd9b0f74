import { formatCredits, type PackageFiles, readCredits } from "@walkers-wake/worlds/package";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Mod } from "../../services/mods/stored.ts";

export function Credits({ files }: { files: PackageFiles }): JSX.Element {
  return (
    <>
      {formatCredits(readCredits(files)).map((line) => (
        <small key={line}>{line}</small>
      ))}
    </>
  );
}

/** Read from its own `package.json`, so a mod that any release installed has them. */
export function StoredCredits({ mod }: { mod: Pick<Mod, "files" | "read"> }): JSX.Element {
  const [files, setFiles] = useState<PackageFiles>(new Map());
  useEffect(() => {
    const path = Object.keys(mod.files).find((each) => each.toLowerCase() === "package.json");
    const reading = path ? mod.read(path).then((bytes) => new Map([[path, bytes]])) : Promise.reject();
    reading.then(setFiles, () => setFiles(new Map()));
  }, [mod.files]);
  return <Credits files={files} />;
}
