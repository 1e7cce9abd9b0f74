import { afterEach, expect, jest, test } from "bun:test";
import { createMemoryHistory } from "@tanstack/history";
import { Navigation } from "./navigation.ts";

afterEach(() => jest.useRealTimers());

function opened(address) {
  const history = createMemoryHistory({ initialEntries: [`/game/${address}`] });
  return { history, navigation: new Navigation(history), reload: () => new Navigation(history).visit };
}

test("a link carries a wish when it is opened, and none when it is come back to", () => {
  const { history, navigation, reload } = opened("?world=a");
  expect(navigation.visit.wish).toBe("link");
  navigation.push("feats");
  history.back();
  expect([navigation.visit.search, navigation.visit.wish, reload().wish]).toEqual(["?world=a", undefined, undefined]);
});

test("a wish that is kept outlasts one reload", () => {
  const { navigation, reload } = opened("");
  const request = { worldId: "a", seed: "b", depth: 0 };
  navigation.push("world=a&seed=b", request);
  navigation.keepWish();
  expect([reload().wish, reload().wish]).toEqual([request, undefined]);
});

test("a flood of amendments stays within Safari's 100 in 30 seconds, and the last is written", () => {
  jest.useFakeTimers();
  const { history, navigation } = opened("?replay=1");
  let writes = 0;
  history.subscribe(() => writes++);
  for (let move = 1; move <= 3000; move++) {
    navigation.amend(`replay=1&move=${move}`);
    jest.advanceTimersByTime(10);
  }
  navigation.amend("replay=1&move=7");
  navigation.push("practice");
  history.back();
  expect(writes).toBeLessThan(90);
  expect(history.location.href).toBe("/game/?replay=1&move=7");
});

test("a reload just after some quick clicks finds the last of them, also soon after a flood", () => {
  jest.useFakeTimers();
  const { navigation, reload } = opened("?workshop=1");
  for (const floods of [0, 500]) {
    for (let item = 0; item < floods; item++) navigation.amend(`workshop=1&item=${item}`);
    jest.advanceTimersByTime(5000);
    if (floods) expect(reload().search).toBe("?workshop=1&item=499");
    for (const panel of ["map", "cards", "decks", "rules", "world", "json"]) {
      navigation.amend(`workshop=1&panel=${panel}`);
      expect(reload().search).toBe(`?workshop=1&panel=${panel}`);
    }
  }
});
