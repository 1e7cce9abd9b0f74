import type { JSX } from "preact";
import { CARDS, withText } from "../draft/files.ts";
import { freshName } from "../draft/rename.ts";
import { swapIn } from "../json/edit.ts";
import { childOf, itemsOf } from "../json/paths.ts";
import { bestOf, seedsOf } from "../schema/seeds.ts";
import type { Shape, ShapeOf } from "../schema/shape.ts";
import { nounOf } from "../schema/words.ts";
import { focusField } from "../shell/focus.ts";
import { remove } from "../shell/remove.ts";
import { Tool } from "../shell/tool.tsx";
import { askForEffect } from "./effect.tsx";
import { type FieldProps, keyOf, useForm } from "./form.ts";
import { Name } from "./name.tsx";
import { At } from "./notes.tsx";

/** Whether its items are single words or numbers, which stand side by side. */
function isSmall(item: Shape): boolean {
  if (item.type === "text") return (item.maxLength ?? 0) <= 40;
  return item.type === "either"
    ? item.options.some((option) => option.type !== "word" && isSmall(option))
    : ["number", "word", "flag"].includes(item.type);
}

export function ListField({ shape: { item, min, max }, path, value }: FieldProps<ShapeOf<"list">>): JSX.Element {
  const form = useForm();
  const { draft, file } = form;
  const items = itemsOf(value);
  // A pool's key is its name, and no field.
  const isPool = path.at(-2) === "boonPools";
  const one = nounOf(isPool ? "card" : (item.type === "text" && item.names) || keyOf(path) || file.toLowerCase());
  const end = [...path, items.length];
  const isSteps = path.at(-1) === "steps";
  const declares = file === CARDS && String(path) === "keywords";
  const addSeed = (): void => {
    const { world, faultsOf } = form.scope(end);
    const { value: seed, why } = bestOf(seedsOf(item, world, keyOf(path)), faultsOf, (each) => !items.includes(each));
    const id =
      childOf(seed, "id") === undefined
        ? undefined
        : freshName(
            "new-feat",
            items.map((each) => String(childOf(each, "id"))),
            40,
            "-",
          );
    if (declares) form.put(end, freshName("Keyword", items.map(String)));
    else if (why) form.ask({ title: `No ${one} can go here`, choices: [{ label: why, take: () => {} }] });
    else form.put(end, id ? { ...(seed as object), id } : seed);
  };
  const add = (): void => (item.type === "kinds" && item.part === "effect" ? askForEffect(form, item, end) : addSeed());
  const drop = (index: number): void => {
    if (declares) remove(form, file, [...path, index]);
    // One step needs no list around it.
    else if (isSteps && items.length === 2 && file === CARDS) form.put(path.slice(0, -1), items[1 - index]);
    else form.put([...path, index], undefined, [...path, Math.max(0, index - 1)]);
  };
  const swap = (from: number, to: number): void => {
    draft.change(withText(draft.files, file, (text) => swapIn(text, [...path, from], [...path, to])));
    focusField(file, [...path, to]);
  };
  const isOrdered = !isSmall(item) && items.length > 1;
  return (
    <div class={isSmall(item) ? "ws-chips" : `ws-list ws-list-${"part" in item ? (item.part ?? "plain") : "plain"}`}>
      {items.map((each, index) => {
        const [at, name] = [[...path, index], `${one} ${index + 1}`];
        return (
          <div key={index} class="ws-item">
            <div class="ws-value">
              {declares ? (
                <At path={at} value={each}>
                  <Name path={at} label={name} maxLength={item.type === "text" ? item.maxLength : undefined} />
                </At>
              ) : (
                <form.Field shape={item} path={at} value={each} label={name} />
              )}
            </div>
            <div class="ws-item-tools">
              {isOrdered && (
                <Tool
                  icon="up"
                  label={`Move ${name} up`}
                  disabled={index === 0}
                  onClick={() => swap(index, index - 1)}
                />
              )}
              {items.length > min && <Tool icon="remove" label={`Remove ${name}`} onClick={() => drop(index)} />}
            </div>
          </div>
        );
      })}
      {items.length < max && (
        <Tool
          icon="add"
          label={isSteps ? `Then add ${one}` : `Add ${one}`}
          text={isSteps ? "then" : one}
          onClick={add}
        />
      )}
    </div>
  );
}
