import { expect, test } from "bun:test";
import { findChromium } from "./chromium.ts";
import { findWebKit } from "./webkit.ts";

/** `installs` maps a word of a command to the program that the command leaves behind. */
function machine({ programs = [], installs = {}, ...rest }) {
  const ran = [];
  return {
    isRoot: false,
    downloadPath: "downloaded",
    which: (program) => (programs.includes(program) ? `/bin/${program}` : null),
    async run(command) {
      ran.push(command.slice(0, 3).join(" "));
      programs.push(...command.flatMap((word) => installs[word] ?? []));
      return true;
    },
    ran,
    ...rest,
  };
}

test("the setting comes before PATH, and a wrong one is an error", async () => {
  expect(await findChromium(machine({ setting: "mine", programs: ["mine", "chromium"] }))).toBe("/bin/mine");
  await expect(findChromium(machine({ setting: "typo", programs: ["chromium"] }))).rejects.toThrow(
    'CHROMIUM_PATH is "typo"',
  );
});

test("a browser on PATH is used without installing anything", async () => {
  const host = machine({ programs: ["google-chrome"] });
  expect([await findChromium(host), host.ran]).toEqual(["/bin/google-chrome", []]);
});

test("Playwright's download comes before Debian's package", async () => {
  const host = machine({ isRoot: true, programs: ["apt-get"], installs: { playwright: "downloaded" } });
  expect([await findChromium(host), host.ran]).toEqual(["/bin/downloaded", ["bun x playwright"]]);
});

test("where the download fails, root installs Debian's package", async () => {
  expect(await findChromium(machine({ isRoot: true, programs: ["apt-get"], installs: { "-y": "chromium" } }))).toBe(
    "/bin/chromium",
  );
});

test("the headless shell is used or installed where it is wanted, and a whole browser will do", async () => {
  const SHELL = "chromium-headless-shell";
  const both = machine({ programs: ["chromium", SHELL] });
  expect([await findChromium(both, SHELL), await findChromium(both)]).toEqual([`/bin/${SHELL}`, "/bin/chromium"]);
  expect(await findChromium(machine({ programs: ["chromium"] }), SHELL)).toBe("/bin/chromium");
  const bare = machine({ isRoot: true, programs: ["apt-get"], installs: { [SHELL]: SHELL } });
  expect(await findChromium(bare, SHELL)).toBe(`/bin/${SHELL}`);
});

test("anyone else is told what to install", async () => {
  const host = machine({ programs: ["apt-get"], installs: { "-y": "chromium" } });
  await expect(findChromium(host)).rejects.toThrow("sudo apt-get install chromium");
  expect(host.ran).toEqual(["bun x playwright"]);
});

test("root installs what WebKit lacks, and anyone else goes without", async () => {
  const installs = { "webkit2gtk-driver": "WebKitWebDriver", xvfb: "xvfb-run", xauth: "xauth" };
  const [root, user] = [true, false].map((isRoot) => machine({ isRoot, programs: ["apt-get", "xauth"], installs }));
  expect([await findWebKit(root), await findWebKit(root), root.ran]).toEqual([
    true,
    true,
    ["apt-get update", "apt-get install -y"],
  ]);
  expect([await findWebKit(user), user.ran]).toEqual([false, []]);
});
