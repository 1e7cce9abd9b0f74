import { type AnyNode, type AssignmentProperty, type MemberExpression, type Property, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { globalNamed, memberNamed, staticNamed } from "./names.ts";
import { checkStyles, isCssProperty } from "./styles.ts";
import { type Finding, isTooNew } from "./support.ts";

/** The oldest browsers have all the syntax of this edition, and lack some of the next. */
const EDITION = 2023;

const MAKES_ITERATOR = ["keys", "values", "entries", "matchAll"];

function keyOf(node: AnyNode | undefined): string | undefined {
  if (node?.type !== "MemberExpression" && node?.type !== "Property") return undefined;
  const key = node.type === "Property" ? node.key : node.property;
  if (key.type === "Literal") return String(key.value);
  return key.type === "Identifier" && !node.computed ? key.name : undefined;
}

/** The last name in `a` or in `window.a`. */
function ownerOf({ object }: MemberExpression): string {
  return (object.type === "Identifier" ? object.name : keyOf(object)) ?? "";
}

function styleFeatures(name: string, value: AnyNode | undefined): string[] {
  const property = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  if (!isCssProperty(property)) return [];
  const text = value?.type === "Literal" && typeof value.value === "string" ? value.value : "0";
  return checkStyles(`a{${property}:${text}}`).map(({ feature }) => feature);
}

function featuresOfMember(node: MemberExpression, parent: AnyNode | undefined): (string | undefined)[] {
  const [name, owner, { object }] = [keyOf(node), ownerOf(node), node];
  if (name === undefined || object.type === "ThisExpression") return [];
  const call = parent?.type === "CallExpression" && parent.callee === node ? parent : undefined;
  if (owner === "style") {
    const [first, second] = call?.arguments ?? [];
    if (name === "setProperty" && first?.type === "Literal") return styleFeatures(String(first.value), second);
    return styleFeatures(name, parent?.type === "AssignmentExpression" ? parent.right : undefined);
  }
  const maker = object.type === "CallExpression" && object.callee.type === "MemberExpression" ? object.callee : null;
  if (maker && MAKES_ITERATOR.includes(keyOf(maker) ?? "") && maker.object.type !== "ThisExpression")
    if (ownerOf(maker) !== "Object") return [`javascript.builtins.Iterator.${name}`];
  return [staticNamed(owner, name) ?? memberNamed(name, call !== undefined)];
}

/** An object is taken for a style if it is given as one, or if its key could hardly be anything else. */
function featuresOfProperty(node: Property | AssignmentProperty, holder: AnyNode | undefined): string[] {
  const name = keyOf(node) ?? "";
  return keyOf(holder) === "style" || /^[a-z]+[A-Z]/.test(name) ? styleFeatures(name, node.value) : [];
}

function featuresOf(node: AnyNode, ancestors: readonly AnyNode[]): (string | undefined)[] {
  // A minifier's own names are short.
  if (node.type === "Identifier") return node.name.length > 3 ? [globalNamed(node.name)] : [];
  if (node.type === "MemberExpression") return featuresOfMember(node, ancestors.at(-2));
  return node.type === "Property" ? featuresOfProperty(node, ancestors.at(-3)) : [];
}

export function checkScript(code: string): Finding[] {
  const findings: Finding[] = [];
  try {
    fullAncestor(parse(code, { ecmaVersion: EDITION, sourceType: "module", locations: true }), (node, _, ancestors) => {
      const { line = 1, column = 0 } = (node.type === "MemberExpression" ? node.property : node).loc?.start ?? {};
      for (const feature of featuresOf(node, ancestors))
        if (feature && isTooNew(feature)) findings.push({ feature, line, column });
    });
  } catch (error) {
    if (!(error instanceof SyntaxError && "loc" in error)) throw error;
    findings.push({ feature: `syntax after ES${EDITION}`, ...(error.loc as { line: number; column: number }) });
  }
  return findings;
}
