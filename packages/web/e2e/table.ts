import { test as base, expect, type Locator, type Page } from "@playwright/test";
import {
  type Action,
  advance,
  type CardId,
  type Choice,
  createWorld,
  type GameState,
  pileOf,
  playerView,
  type World,
} from "@walkers-wake/engine";
import { Foresight } from "../src/table/controls/foresight.ts";
import { planMove } from "../src/table/controls/move.ts";

export { expect };

type Point = [x: number, y: number];
type BeforeMove = (state: GameState) => unknown;

/** A page at the table, driven as a player drives it. */
export class TablePage {
  constructor(readonly page: Page) {}

  async open(world: string, seed = "test", site = "") {
    await this.page.goto(`${site}?${new URLSearchParams({ world, seed })}`);
    await this.settled();
  }

  /** The settings that the next page starts with. */
  setUp(settings: object) {
    const json = JSON.stringify({ taught: true, ...settings });
    return this.page.addInitScript((value) => localStorage.setItem("walkers-wake-settings", value), json);
  }

  /** Sound has a worker too, which a test that counts the bots' workers must not meet. */
  withoutSound() {
    return this.page.addInitScript(() => Reflect.deleteProperty(window, "AudioContext"));
  }

  openFixture(world: string) {
    return this.open(world, "test", "/fixtures/");
  }

  settled() {
    return this.page.waitForFunction(
      () => document.querySelector("main.table[data-art=whole][aria-busy=false]") !== null,
    );
  }

  card(templateId: string) {
    return this.page.locator(`[data-card=${JSON.stringify(templateId)}]`);
  }

  cardWithId(id: CardId | string | undefined) {
    return this.page.locator(`[data-card-id="${id}"]`);
  }

  /** The id of the card that a pointer meets there: this one, or an alike one that lies on it. */
  topId(card: Locator) {
    return card.evaluate((button) => {
      const alike = ([...(button.parentElement as Element).children] as HTMLElement[]).filter(
        (each) => each.style.cssText === button.style.cssText,
      );
      return alike.at(-1)?.dataset.cardId;
    });
  }

  async topOf(card: Locator) {
    return this.cardWithId(await this.topId(card));
  }

  /** A bot may pick a card from under its stack, which only a key or a screen reader can reach. */
  async isBuried(card: Locator) {
    return (await this.topId(card)) !== (await card.getAttribute("data-card-id"));
  }

  async pick(card: Locator) {
    await ((await this.isBuried(card)) ? card.dispatchEvent("click") : this.press(card));
  }

  async abandon() {
    for (const name of ["Menu", "Abandon run", "Yes, abandon it"]) await this.button(name).click();
  }

  async abandonIfAsked() {
    await this.page.locator("main.table .end-turn, dialog").first().waitFor();
    if (await this.button("Abandon and start").count()) await this.button("Abandon and start").click();
    await this.settled();
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** At world select. */
  async choose(name: string) {
    await this.press(this.page.locator("[data-world]").filter({ has: this.page.getByText(name, { exact: true }) }));
  }

  async playWorld(name: string) {
    await this.choose(name);
    await this.press(this.button(`Play ${name}`));
  }

  gauge(name: string | RegExp) {
    return this.page.getByRole("region", { name: "Resources" }).getByRole("img", { name });
  }

  get prompt() {
    return this.page.getByRole("status");
  }

  handIds() {
    return this.page
      .locator("[data-card-id]")
      .evaluateAll((buttons) => buttons.map((button) => Number(button.dataset.cardId)).sort());
  }

  async centre(locator: Locator): Promise<Point> {
    const { x, y, width, height } = (await locator.boundingBox()) as DOMRect;
    return [x + width / 2, y + height / 2];
  }

  /** Presses on a card and moves to a point or another card, without letting go. */
  async hold(card: Locator, to: Locator | Point) {
    await card.hover();
    await this.page.mouse.down();
    await this.page.mouse.move(...(Array.isArray(to) ? to : await this.centre(to)), { steps: 4 });
  }

  /** How this player presses a control. */
  press(control: Locator) {
    return control.click();
  }

  play(card: Locator) {
    return this.pick(card);
  }

  async discard(card: Locator) {
    await this.settled();
    if (await card.locator("+ .chip").count()) return this.press(card.locator("+ .chip"));
    await this.pick(card);
    await this.press(this.button("Discard"));
  }

  endTurn() {
    return this.press(this.button("End turn"));
  }

  async answer({ kind, options, max }: Choice, picks: readonly number[]) {
    if (kind === "branch")
      return this.press(this.page.locator(".branch").nth((options as unknown[]).indexOf(picks[0])));
    for (const pick of picks)
      await (kind === "boon" ? this.press(this.page.locator(".option").nth(pick)) : this.pick(this.cardWithId(pick)));
    if (picks.length === 0 || max > 1) await this.press(this.button(/^(Confirm|Skip|Take )/).first());
  }

  /** A pile shows alike cards as one, so this picks by name. */
  async pickFromPile(names: readonly string[]) {
    for (const name of names)
      await this.press(this.page.getByRole("dialog").getByRole("button", { name: new RegExp(`^${name}`) }));
    await this.press(this.button(/^(Confirm|Skip|Take )/).first());
  }

  /** Makes a run's moves, and checks before each that the buttons match the hand. */
  follow(world: World, seed: string, actions: readonly Action[], beforeMove?: BeforeMove) {
    return this.followFrom(world, createWorld(world, seed).state, actions, beforeMove);
  }

  async followFrom(world: World, start: GameState, actions: readonly Action[], beforeMove: BeforeMove = () => {}) {
    let state = start;
    await this.settled();
    let answered = 0;
    for (const action of actions) {
      const before = state;
      state = advance(world, state, action).state;
      if (answered-- > 0) continue;
      const planned = planMove(new Foresight(world, playerView(world, before)), [action]);
      answered = planned.actions.length - 1;
      if (action.type === "Choose" && before.choice?.pile) {
        const cards = pileOf(before, before.choice.pile).filter(({ id }) => action.picks.includes(id));
        await this.pickFromPile(cards.map(({ templateId }) => templateId));
      } else if (action.type === "Choose") {
        await this.answer(before.choice as Choice, action.picks);
      } else {
        expect(await this.handIds()).toEqual(before.hand.map(({ id }) => id).sort());
        await beforeMove(before);
        if (action.type === "EndTurn") await this.endTurn();
        else await this[action.type === "PlayCard" ? "play" : "discard"](this.cardWithId(action.cardId));
      }
      if (planned.foreseen?.loses !== "never" && !before.choice?.offer) await this.press(this.button("Do it anyway"));
    }
    return state;
  }
}

/** Every test requires a clean console, and no failed request. */
export const test = base.extend<{ table: TablePage }>({
  table: [
    async ({ page }, use) => {
      const complaints: string[] = [];
      page.on("pageerror", (error) => complaints.push(String(error)));
      page.on("response", (response) => response.ok() || complaints.push(`${response.status()} ${response.url()}`));
      page.on("console", (message) => {
        // Chromium's own remarks on software WebGL, and Playwright's on a service worker that it blocks.
        if (
          !/GPU stall due to ReadPixels|fallback to software WebGL|CONTEXT_LOST_WEBGL|context already lost|blocked by Playwright/.test(
            message.text(),
          )
        )
          complaints.push(message.text());
      });
      await use(new TablePage(page));
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});
