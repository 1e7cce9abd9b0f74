import { ALL_HOOKS, type EffectKind, formatLine, type Path } from "@walkers-wake/engine";
import { EFFECT_NOTES } from "@walkers-wake/worlds/authoring";
import type { JSX } from "preact";
import { childOf, itemsOf } from "../json/paths.ts";
import { kindOffers } from "../schema/offers.ts";
import { type Leaf, nests, sentenceOf, wordsOf } from "../schema/sentence.ts";
import type { Group, Kinds } from "../schema/shape.ts";
import { labelOf, leadOf, spaced } from "../schema/words.ts";
import { useHost } from "../shell/host.ts";
import { Tool } from "../shell/tool.tsx";
import { type FieldProps, type Form, useForm } from "./form.ts";
import { Drop, More, Strays } from "./members.tsx";
import { Phrase } from "./phrase.tsx";

/** These have no words of their own, or only those of the effects in them. */
const TITLES: Readonly<Record<string, string>> = {
  ...{ Sequence: "Several steps, in order", Modal: "Choose one of these", None: "Nothing" },
  ...{ If: "If something holds, do this", With: "Pick cards, and do something to each" },
};

/** Lists each effect that is legal at `path` as it would read, and writes the one that is chosen. */
export function askForEffect(
  form: Form,
  shape: Kinds,
  path: Path,
  old?: unknown,
  write = (effect: unknown): void => form.put(path, effect),
): void {
  const scope = form.scope(path);
  const words = (effect: unknown): ReturnType<typeof wordsOf> => wordsOf(scope.world, effect);
  const offers = kindOffers(scope, shape, old, (effect) => !/^$|\b0\b/.test(formatLine(words(effect))));
  const choices = offers.map(({ kind, value, why }) => ({
    label: TITLES[kind] ?? spaced(kind),
    words: why || kind in TITLES ? undefined : words(value),
    note: [kind, EFFECT_NOTES[kind as EffectKind]].filter(Boolean).join(". "),
    ...{ why, take: () => write(value) },
  }));
  form.ask({ title: "Choose an effect", choices });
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
  const leaves = [...pieces.filter((piece) => "path" in piece), ...rest];
  const control = (leaf: Leaf, isLed: boolean): JSX.Element => {
    const [field, key] = [String(leaf.path[0]), String(leaf.path.at(-1))];
    const label = leaf.path.map((step) => labelOf(String(step), shape.part)).join(" ");
    return (
      <div key={String(leaf.path)} class="ws-clause">
        {isLed && <span class="ws-lead">{leadOf(key, shape.part)}</span>}
        <Field shape={leaf.shape} path={[...path, ...leaf.path]} value={leaf.value} label={label} />
        {leaves.findLast((each) => each.path[0] === field) === leaf && <Drop {...props} name={field} />}
      </div>
    );
  };
  const kind = String(shape.part);
  return (
    <>
      {pieces.length === 0 && <span>{TITLES[kind] ?? spaced(kind)}</span>}
      {pieces.map((piece, index) =>
        "path" in piece
          ? control(piece, false)
          : piece.text.trim() !== "" && (
              <span key={index} class={/^[.,;:)]/.test(piece.text) ? "ws-close" : ""}>
                <RichText spans={[{ ...piece, text: piece.text.trim() }]} />
              </span>
            ),
      )}
      {rest.map((leaf) => control(leaf, true))}
      <Strays {...props} />
      <More {...props} />
      {here !== usually && <span class="ws-note ws-remark">In this hook, that comes to: {formatLine(printed)}</span>}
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
        {kind === "Modal" && <span>{TITLES[kind]}</span>}
        <Body {...props} shape={group} />
      </div>
      {path.at(-2) !== "steps" && kind !== "None" && (
        <Tool icon="add" label={`Then add a step to ${label}`} text="then" onClick={follow} />
      )}
    </div>
  );
}
