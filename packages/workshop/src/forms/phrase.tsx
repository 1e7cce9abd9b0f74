import { powersText, type World } from "@walkers-wake/engine";
import type { JSX } from "preact";
import { childOf, entriesOf } from "../json/paths.ts";
import type { Group, Shape } from "../schema/shape.ts";
import { labelOf, leadOf } from "../schema/words.ts";
import { useHost } from "../shell/host.ts";
import { type FieldProps, useForm } from "./form.ts";
import { Drop, More, Strays } from "./members.tsx";

/** Whether it takes lines of its own. */
export function isTall(shape: Shape): boolean {
  return shape.type === "list" ? isTall(shape.item) : shape.type === "kinds" && shape.part === "effect";
}

function Caption({ world, part, value }: { world: World; part: string; value: unknown }): JSX.Element | null {
  const { RichText } = useHost();
  try {
    const spans = powersText(world, { [`${part}s`]: [value] }).flat();
    return (
      <p class="ws-caption">
        <RichText spans={spans} />
      </p>
    );
  } catch {
    // It has a problem, which is shown at its field.
    return null;
  }
}

/** A group as a run of words and controls: "When [you clear a hazard] if it is [hazards]". */
export function Phrase(props: FieldProps<Group>): JSX.Element {
  const { shape, path, value } = props;
  const { Field, scope } = useForm();
  const { part, fields } = shape;
  const present = [...fields].filter(([key]) => key !== "kind" && childOf(value, key) !== undefined);
  const show = ([key, slot]: (typeof present)[number]): JSX.Element => {
    const lead = leadOf(key, part);
    return (
      <div key={key} class={isTall(slot.shape) ? "ws-under" : "ws-clause"}>
        {lead && <span class="ws-lead">{lead}</span>}
        <Field shape={slot.shape} path={[...path, key]} value={childOf(value, key)} label={labelOf(key, part)} />
        <Drop {...props} name={key} />
      </div>
    );
  };
  return (
    <>
      {(part === "trigger" || part === "change") && <Caption world={scope(path).world} part={part} value={value} />}
      {part === "filter" && entriesOf(value).length === 0 && <span>any cards</span>}
      {present.filter(([, slot]) => !isTall(slot.shape)).map(show)}
      <Strays {...props} />
      <More {...props} />
      {present.filter(([, slot]) => isTall(slot.shape)).map(show)}
    </>
  );
}
