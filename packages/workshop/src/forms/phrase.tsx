import { powersText, type World } from "@walkers-wake/engine";
import type { JSX } from "preact";
import { childOf, entriesOf } from "../json/paths.ts";
import { boundsFor, type Clause, clausesOf } from "../schema/phrasing.ts";
import type { Group, Shape } from "../schema/shape.ts";
import { labelOf, leadOf, tailOf } from "../schema/words.ts";
import { useHost } from "../shell/host.ts";
import { type FieldProps, useForm } from "./form.ts";
import { Drop, More, Strays } from "./members.tsx";
import { Select } from "./scalars.tsx";

/** Whether it takes lines of its own. */
function isTall(shape: Shape): boolean {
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

/** The words before a field. Those of a lone bound can be turned round, and the number stays. */
function Lead({ shape, path, value, name, words }: FieldProps<Group> & { name: string; words: string }): JSX.Element {
  const { put } = useForm();
  const options = boundsFor(shape, value, name).map((bound) => ({ value: bound, text: leadOf(bound, shape.part) }));
  const turn = (bound: unknown): void => {
    const fields = entriesOf(value).map(([key, each]) => [key === name ? bound : key, each]);
    put(path, Object.fromEntries(fields), [...path, String(bound)]);
  };
  if (options.length === 0) return <>{words && <span class="ws-lead">{words}</span>}</>;
  return (
    <span class="ws-lead">
      <Select label="Bound" value={name} options={options} onPick={turn} />
    </span>
  );
}

/** A group as a run of words and controls: "When [you clear a hazard] only for [hazards]". */
export function Phrase(props: FieldProps<Group>): JSX.Element {
  const { shape, path, value } = props;
  const { Field, scope } = useForm();
  const { part, fields } = shape;
  const clauses = clausesOf(shape, value);
  const isUnder = ({ key = "" }: Clause): boolean => isTall(fields.get(key)?.shape ?? shape);
  const show = (clause: Clause): JSX.Element => {
    const { key, lead } = clause;
    const slot = fields.get(key ?? "");
    if (!key || !slot) return <span key={lead}>{lead}</span>;
    const tail = tailOf(key, part);
    return (
      <div key={key} class={isUnder(clause) ? "ws-under" : "ws-clause"}>
        <Lead {...props} name={key} words={lead} />
        <Field shape={slot.shape} path={[...path, key]} value={childOf(value, key)} label={labelOf(key, part)} />
        {tail && <span class="ws-tail">{tail}</span>}
        <Drop {...props} name={key} />
      </div>
    );
  };
  return (
    <>
      {(part === "trigger" || part === "change") && <Caption world={scope(path).world} part={part} value={value} />}
      {clauses.filter((clause) => !isUnder(clause)).map(show)}
      <Strays {...props} />
      <More {...props} />
      {clauses.filter(isUnder).map(show)}
    </>
  );
}
