import { ALL_HOOKS, formatLine, type Path } from "@walkers-wake/engine";
import type { JSX } from "preact";
import { childOf, itemsOf } from "../json/paths.ts";
import { effectWords } from "../schema/effect-words.ts";
import { isAmount, type Leaf, nests, sentenceOf, wordsOf } from "../schema/sentence.ts";
import type { Group, Kinds } from "../schema/shape.ts";
import { labelOf } from "../schema/words.ts";
import { useHost } from "../shell/host.ts";
import { Tool } from "../shell/tool.tsx";
import { effectChoices } from "./effect-choices.ts";
import { type FieldProps, type Form, useForm } from "./form.ts";
import { Drop, More, Strays } from "./members.tsx";
import { Phrase } from "./phrase.tsx";

/** What stands in a sentence for each count in it. */
const LETTERS = "NMKJ";

/** Lists each effect that is legal at `path` as it would read, and writes the one that is chosen. */
export function askForEffect(
  form: Form,
  shape: Kinds,
  path: Path,
  old?: unknown,
  write = (effect: unknown): void => form.put(path, effect),
): void {
  form.ask({ title: "Choose an effect", choices: effectChoices(form.scope(path), shape, old, write) });
}

function Sentence(props: FieldProps<Group>): JSX.Element {
  const { shape, path, value } = props;
  const { Field, scope } = useForm();
  const { RichText } = useHost();
  const { world } = scope(path);
  const { pieces, rest } = sentenceOf(world, shape, value);
  const printed = wordsOf(
    world,
    value,
    ALL_HOOKS.find((hook) => path.includes(hook)),
  );
  const [here, usually] = [printed, wordsOf(world, value)].map((line) => String(formatLine(line).match(/\d+/g)));
  const inWords = pieces.filter((piece) => "path" in piece);
  const leaves = [...inWords, ...rest];
  // A count is a phrase of its own, which would break the sentence.
  const counts = inWords.filter((leaf) => isAmount(leaf.shape) && typeof leaf.value === "object");
  const isReworded = here !== usually || leaves.some((leaf) => Number(leaf.value) < 0);
  const labelFor = (leaf: Leaf): string => leaf.path.map((step) => labelOf(String(step), shape.part)).join(" ");
  const control = (leaf: Leaf, lead?: string): JSX.Element => {
    const field = String(leaf.path[0]);
    return (
      <div key={String(leaf.path)} class="ws-clause">
        {lead && <span class="ws-lead">{lead}</span>}
        <Field shape={leaf.shape} path={[...path, ...leaf.path]} value={leaf.value} label={labelFor(leaf)} />
        {leaves.findLast((each) => each.path[0] === field) === leaf && <Drop {...props} name={field} />}
      </div>
    );
  };
  const letterOf = (leaf: Leaf): string => LETTERS.charAt(counts.indexOf(leaf));
  const show = (piece: (typeof pieces)[number], index: number): JSX.Element | false => {
    if ("path" in piece) return counts.includes(piece) ? <var key={index}>{letterOf(piece)}</var> : control(piece);
    const text = piece.text.trim();
    // Nothing stood between it and what is before it, as with a full stop or a plural's ending.
    const before = pieces.slice(0, index).findLast((each) => "path" in each || each.text !== "");
    const isClose = before && !/\s/.test(("path" in before ? "" : before.text.slice(-1)) + piece.text.charAt(0));
    return (
      text !== "" && (
        <span key={index} class={isClose ? "ws-close" : ""}>
          <RichText spans={[{ ...piece, text }]} />
        </span>
      )
    );
  };
  return (
    <>
      {pieces.length === 0 && <span>{effectWords(String(shape.part)).title}</span>}
      {pieces.map(show)}
      <Strays {...props} />
      <More {...props} />
      {counts.length + rest.length > 0 && (
        <div class="ws-details">
          {counts.map((leaf) => control(leaf, `${letterOf(leaf)} is`))}
          {rest.map((leaf) => control(leaf, `${labelOf(String(leaf.path.at(-1)), shape.part)}:`))}
        </div>
      )}
      {isReworded && <span class="ws-note ws-remark">The card says: {formatLine(printed)}</span>}
    </>
  );
}

/** Any effect, as its own sentence. A `Sequence` is only its steps, one under another. */
export function EffectField(props: FieldProps<Kinds>): JSX.Element {
  const { shape, path, value, label } = props;
  const form = useForm();
  const kind = String(childOf(value, "kind"));
  const group = shape.kinds.get(kind) as Group;
  const steps = group.fields.get("steps");
  if (kind === "Sequence" && steps && itemsOf(childOf(value, "steps")).length > 0)
    return (
      <>
        <form.Field shape={steps.shape} path={[...path, "steps"]} value={childOf(value, "steps")} label="Steps" />
        <Strays {...props} shape={group} />
      </>
    );
  const follow = (): void =>
    askForEffect(form, shape, path, undefined, (next) =>
      form.put(path, { kind: "Sequence", steps: [value, next] }, [...path, "steps", 1]),
    );
  const Body = nests(group) ? Phrase : Sentence;
  return (
    <div class="ws-effect">
      <div class="ws-line">
        <Tool
          icon="swap"
          label={`Change ${label}`}
          hint="Choose another effect"
          onClick={() => askForEffect(form, shape, path, value)}
        />
        {kind === "Modal" && <span>{effectWords(kind).title}</span>}
        <Body {...props} shape={group} />
      </div>
      {path.at(-2) !== "steps" && kind !== "None" && (
        <Tool icon="add" label={`Then add a step to ${label}`} text="then" onClick={follow} />
      )}
    </div>
  );
}
