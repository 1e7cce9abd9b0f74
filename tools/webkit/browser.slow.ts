import { join } from "node:path";
import { serveSite } from "@walkers-wake/web/site";
import { Builder, By, error, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { freePort } from "../test/host.ts";

const DIST = join(import.meta.dir, "../../dist");
const PATIENCE = 30_000;

/** The driver gives no console, so the page reports to the host. */
const WATCHER = `
  const tell = (text) => navigator.sendBeacon("complaint", text);
  addEventListener("error", (event) => tell(event.message ?? "Could not load " + event.target.outerHTML), true);
  addEventListener("unhandledrejection", (event) => tell(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => tell(event.violatedDirective + " " + event.blockedURI));
  localStorage.setItem("walkers-wake-settings", '{"taught":true,"motion":"reduced"}');`;

/** dist/ in a private window of WebKitGTK's MiniBrowser. */
export async function openWebKit() {
  const complaints = [];
  const site = new Map([...new Bun.Glob("**/*").scanSync(DIST)].map((path) => [path, Bun.file(join(DIST, path))]));
  const page = (await site.get("index.html").text()).replace("<title>", '<script src="watcher.js"></script>$&');
  site.set("index.html", new Blob([page], { type: "text/html" }));
  site.set("watcher.js", new Blob([WATCHER], { type: "text/javascript" }));
  const host = serveSite(site, 0, {
    "/complaint": async (request) => new Response(String(complaints.push(await request.text()))),
  });
  const port = freePort();
  // In the locale C.UTF-8, WebKitGTK gives pages the language "C", which its own Intl refuses. In plain C it says en-US.
  const env = { ...process.env, LC_ALL: "C" };
  const server = Bun.spawn(["WebKitWebDriver", `--port=${port}`], { env, stdio: ["ignore", "ignore", "ignore"] });
  const stop = async () => {
    server.kill();
    await Promise.all([server.exited, host.stop(true)]);
  };
  const start = async (url) => {
    await waitForServer(url, PATIENCE);
    return new Builder().disableEnvironmentOverrides().usingServer(url).forBrowser("MiniBrowser").build();
  };
  const driver = await start(`http://127.0.0.1:${port}`).catch((failure) => stop().then(() => Promise.reject(failure)));
  await driver.manage().window().setRect({ width: 1280, height: 800 });

  /** Tries until it gives something, while the page is changing under it. */
  const eventually = (attempt, what) =>
    driver.wait(
      () => attempt().catch((failure) => (isPassing(failure) ? false : Promise.reject(failure))),
      PATIENCE,
      `Waiting for ${what}`,
      50,
    );
  return {
    driver,
    complaints,
    eventually,
    open: (address = "") => driver.get(host.url + address),
    find: (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE),
    all: (selector) => driver.findElements(By.css(selector)),
    press: (name) =>
      eventually(
        () =>
          driver
            .findElement(button(name))
            .click()
            .then(() => true),
        name,
      ),
    read: (text) =>
      eventually(async () => (await driver.executeScript("return document.body.textContent")).includes(text), text),
    close: () => driver.quit().finally(stop),
  };
}

export function button(name) {
  return By.xpath(`//button[not(@disabled)][@aria-label="${name}" or normalize-space(text())="${name}"]`);
}

function isPassing(failure) {
  return [
    error.NoSuchElementError,
    error.StaleElementReferenceError,
    error.ElementClickInterceptedError,
    error.ElementNotInteractableError,
  ].some((kind) => failure instanceof kind);
}
