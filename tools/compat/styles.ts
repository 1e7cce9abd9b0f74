import { type CssNode, type Declaration, parse, walk } from "css-tree";
import { childrenOf, entryAt, type Finding, isTooNew, lacking, nameOf } from "./support.ts";

const TYPES = childrenOf("css.types");
/** MDN files a function either as a type, as `round`, or under its type, as `color.light-dark`. */
const FUNCTIONS = Map.groupBy([...TYPES, ...TYPES.flatMap(childrenOf)], nameOf);
const PREFIX = /^-[a-z]+-/;

/** The features that a part of a declaration's value needs. */
function featuresOfValue(node: CssNode, property: string): string[] {
  const path = `css.properties.${property}`;
  if (node.type === "Identifier") return [`${path}.${node.name}`];
  if (node.type === "Dimension") return [`css.types.length.${node.unit}`];
  if (node.type === "Operator") return node.value === "/" ? [`${path}.alt_text`] : [];
  if (node.type !== "Function") return [];
  const first = node.children.first;
  const relative = first?.type === "Identifier" && first.name === "from";
  const meanings = FUNCTIONS.get(node.name) ?? [];
  return [
    ...(meanings.every(isTooNew) ? meanings.slice(0, 1) : []),
    ...(relative ? [`css.types.color.${node.name}.relative_syntax`] : []),
  ];
}

/** `rule` is all the declarations of its rule, which may give the property a prefix too. */
function faultsOf({ property, value }: Declaration, rule: readonly Declaration[]): string[] {
  if (PREFIX.test(property)) return [];
  const prefixes = rule.flatMap((other) => other.property.match(`^(-[a-z]+-)${RegExp.escape(property)}$`)?.[1] ?? []);
  const path = `css.properties.${property}`;
  if (lacking(path, prefixes).length > 0) return [path];
  const features: string[] = [];
  walk(value, (node) => void features.push(...featuresOfValue(node, property)));
  // MDN dates a prefixed property's keywords from when the prefix went.
  return features.filter((feature) => isTooNew(feature) && !(isTooNew(path) && feature.startsWith(path)));
}

function featuresOfRule(node: CssNode): string[] {
  if (node.type === "Atrule") return [`css.at-rules.${node.name}`];
  if (node.type === "Feature") return [`css.at-rules.${node.kind}.${node.name}`];
  if (node.type === "NestingSelector") return ["css.selectors.nesting"];
  const isPseudo = node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector";
  return isPseudo && !PREFIX.test(node.name) ? [`css.selectors.${node.name}`] : [];
}

export function isCssProperty(name: string): boolean {
  return entryAt(`css.properties.${name}`) !== undefined;
}

export function checkStyles(css: string): Finding[] {
  const findings: Finding[] = [];
  const report = ({ loc }: CssNode, features: readonly string[]): void => {
    for (const feature of features)
      findings.push({ feature, line: loc?.start.line ?? 1, column: loc?.start.column ?? 0 });
  };
  walk(parse(css, { positions: true, parseCustomProperty: true }), (node) => {
    report(node, featuresOfRule(node).filter(isTooNew));
    if (node.type !== "Block") return;
    const rule = node.children.toArray().filter((child) => child.type === "Declaration");
    for (const [index, declaration] of rule.entries()) {
      // A browser that cannot read a value keeps an earlier one, which is checked in its turn.
      const hasFallback = rule.slice(0, index).some(({ property }) => property === declaration.property);
      if (!hasFallback) report(declaration, faultsOf(declaration, rule));
    }
  });
  return findings;
}
