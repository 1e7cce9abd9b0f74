import type { JSX } from "preact";
import { childOf, itemsOf } from "../json/paths.ts";
import { COUNT_HELP } from "../schema/help.ts";
import { kindOffers } from "../schema/offers.ts";
import { bestOf, firstSeed, seedsOf } from "../schema/seeds.ts";
import type { Group, Kinds, Shape, ShapeOf } from "../schema/shape.ts";
import { fits, optionOf } from "../schema/walk.ts";
import { alone, countTitle, inSentence, labelOf, listed, nounOf, wordOf } from "../schema/words.ts";
import type { Choice } from "../shell/bench.ts";
import { Tool } from "../shell/tool.tsx";
import { type FieldProps, type Form, keyOf, useForm, useLegal } from "./form.ts";
import { Select } from "./scalars.tsx";

const FORMS: Partial<Record<Shape["type"], string>> = { list: "Several", number: "A number", text: "A word" };

function titleOf(option: Shape, key: string): string {
  if (option.type === "word") return alone(wordOf(key, option.words[0]));
  if (option.type === "text" && option.names) return `A ${nounOf(option.names)}`;
  if (option.type !== "group") return FORMS[option.type] ?? "Something else";
  if (option.part) return "Just one";
  return alone(listed([...option.fields.keys()].slice(0, 2).map((each) => inSentence(labelOf(each)))));
}

/** The same thing in another form: one as a list of one, a name with more about it, and back. */
function convertedTo(option: Shape, value: unknown, seed: unknown): unknown[] {
  if (option.type === "list") return fits(option.item, value) ? [[value]] : [];
  const [first] = option.type === "group" ? option.fields : [];
  if (first && typeof value === "string")
    return fits(first[1].shape, value) ? [{ ...(seed as object), [first[0]]: value }] : [];
  const inner = itemsOf(value)[0] ?? (option.type === "text" ? Object.values(value ?? {})[0] : undefined);
  return typeof value === "object" && fits(option, inner) ? [inner] : [];
}

/** Each form that a value could take in its place. */
export function formsFor(
  form: Form,
  { path, value }: Pick<FieldProps, "path" | "value">,
  options: readonly Shape[],
): Choice[] {
  const [scope, key] = [form.scope(path), keyOf(path)];
  const choice = (label: string, found: { value: unknown; why?: string }, note?: string): Choice => ({
    ...{ label, note, why: found.why },
    take: () => form.put(path, found.value),
  });
  return options.flatMap((option) => {
    if (option.type === "either") return formsFor(form, { path, value }, option.options);
    if (option.type === "kinds")
      return kindOffers(scope, option).map((found) => choice(countTitle(found.kind), found, COUNT_HELP[found.kind]));
    const converted = convertedTo(option, value, firstSeed(option, scope.world, key));
    return choice(titleOf(option, key), bestOf([...converted, ...seedsOf(option, scope.world, key)], scope.faultsOf));
  });
}

interface BodyProps {
  /** Draws a value whose form is settled. */
  readonly Body: (props: FieldProps) => JSX.Element;
}

/** A field that takes several forms, such as a number or a count. */
export function EitherField({ Body, ...props }: FieldProps<ShapeOf<"either">> & BodyProps): JSX.Element {
  const { shape, value, label } = props;
  const form = useForm();
  const option = optionOf(shape.options, value) as Shape;
  const others = shape.options.filter((each) => each !== option);
  const open = (): void => form.ask({ title: label, choices: formsFor(form, props, others) });
  const isCounted = others.some((each) => each.type === "kinds");
  return (
    <>
      <Body {...props} shape={option} />
      <Tool
        icon="swap"
        label={`Write ${label} another way`}
        hint={isCounted ? "Count something instead" : "Write it another way"}
        onClick={open}
      />
    </>
  );
}

/** One of several kinds, with the fields of that kind. */
export function KindsField({ Body, ...props }: FieldProps<Kinds> & BodyProps): JSX.Element {
  const { shape, path, value, label } = props;
  const form = useForm();
  const kind = String(childOf(value, "kind"));
  const offersNow = (): ReturnType<typeof kindOffers> => kindOffers(form.scope(path), shape, value);
  const offers = useLegal(form, path, offersNow);
  const options = offers.map((offer) => ({
    value: offer.kind,
    text: wordOf("kind", offer.kind),
    isBarred: Boolean(offer.why),
  }));
  const pick = (picked: unknown): void =>
    form.draft.set(form.file, path, offersNow().find((offer) => offer.kind === picked)?.value);
  return (
    <div class="ws-kinds">
      <Select label={`${label}: kind`} value={kind} options={options} onPick={pick} />
      <Body {...props} shape={shape.kinds.get(kind) as Group} />
    </div>
  );
}
