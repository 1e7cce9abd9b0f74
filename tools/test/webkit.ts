import { installPackages, type Machine } from "./machine.ts";

const PROGRAMS = ["WebKitWebDriver", "xvfb-run", "xauth"];
const PACKAGES = ["webkit2gtk-driver", "xvfb", "xauth"];

export const NO_WEBKIT =
  "The WebKit test was NOT run. It needs WebKitGTK's driver and Xvfb, which only Linux has " +
  `(on Debian: sudo apt-get install ${PACKAGES.join(" ")}).`;

/** Whether WebKitGTK can be driven here, once root has installed Debian's packages if need be. */
export async function findWebKit(machine: Machine): Promise<boolean> {
  const isThere = (): boolean => PROGRAMS.every((program) => machine.which(program));
  if (!isThere()) await installPackages(machine, ["--no-install-recommends", ...PACKAGES]);
  return isThere();
}
