import { expect, test } from "bun:test";
import { namingOf } from "./naming.ts";

test.each([
  ["rising-damp", "rising-damp", "Rising Damp"],
  ["Cafe\u0301 Noir", "cafe-noir", "Café Noir"],
  ["worlds/深海/", "shenhai", "深海"],
  ["тихий_омут", "tikhiy-omut", "Тихий Омут"],
  ["Smuggler’s Drive-In", "smugglers-drive-in", "Smuggler’s Drive-In"],
  ["Große Straße", "grosse-strasse", "Große Straße"],
  ["深".repeat(20), "shen".repeat(10), "深".repeat(20)],
])("the folder %s gives the id %s", async (folder, id, name) => {
  expect(await namingOf(folder)).toEqual({ id, name });
});

test.each([
  ["!!!", "needs a letter"],
  ["a".repeat(41), "at most 40"],
  ["Magpie Motel", "a shipped world has"],
])("the folder %s is refused", (folder, why) => expect(namingOf(folder)).rejects.toThrow(why));
