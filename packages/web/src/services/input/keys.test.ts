import { expect, test } from "bun:test";
import { shortcutOf } from "./keys.ts";

test.each([
  ["QWERTY", "e", "KeyE", false, "e"],
  ["QWERTY", "E", "KeyE", true, "e"],
  ["QWERTY", "1", "Digit1", false, "1"],
  ["QWERTY", "!", "Digit1", true, "!"],
  ["QWERTY", "?", "Slash", true, "?"],
  ["QWERTY", "Escape", "Escape", false, "escape"],
  ["a number pad", "3", "Numpad3", false, "3"],
  ["a number pad", "End", "Numpad1", false, "end"],
  ["Russian", "у", "KeyE", false, "e"],
  ["Russian", "В", "KeyD", true, "d"],
  ["Russian", "?", "Digit7", true, "?"],
  ["Greek", "ε", "KeyE", false, "e"],
  ["Hebrew", "ק", "KeyE", false, "e"],
  ["Hindi", "ा", "KeyE", false, "e"],
  ["AZERTY", "&", "Digit1", false, "1"],
  ["AZERTY", "é", "Digit2", false, "2"],
  ["AZERTY", "1", "Digit1", true, "1"],
  ["AZERTY", "m", "Semicolon", false, "m"],
  ["AZERTY", ",", "KeyM", false, ","],
  ["AZERTY", "?", "KeyM", true, "?"],
  ["Dvorak", "e", "KeyD", false, "e"],
  ["Dvorak", ".", "KeyE", false, "."],
  ["Turkish F", "ğ", "KeyE", false, "ğ"],
  ["a gamepad", "e", "", false, "e"],
])("on %s, %s at %s (shift: %p) is %s", (_, key, code, shiftKey, shortcut) => {
  expect(shortcutOf({ key, code, shiftKey })).toBe(shortcut);
});
